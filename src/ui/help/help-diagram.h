/* Small sea charts that show one rule each. */
#pragma once

#include "help-page.h"

G_BEGIN_DECLS

/* How far from an enemy sloop they launch. A test holds these to what the computers do. */
#define HELP_EASY_RADIUS 3
#define HELP_HARD_RADIUS 2

typedef enum
{
  HELP_DIAGRAM_CANNON,
  HELP_DIAGRAM_GUN,
  HELP_DIAGRAM_SLOOP_MOVES,
  HELP_DIAGRAM_SCHOONER_MOVES,
  HELP_DIAGRAM_EASY,
  HELP_DIAGRAM_HARD,
  HELP_DIAGRAM_BEFORE_CAPTURE,
  HELP_DIAGRAM_AFTER_CAPTURE,
} HelpDiagram;

/* Two diagrams side by side, each with its caption. */
void help_diagrams (HelpPage *page, HelpDiagram first, const char *first_caption,
                    HelpDiagram second, const char *second_caption);

G_END_DECLS
