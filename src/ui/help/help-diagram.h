/* Small sea charts that show one rule each. */
#pragma once

#include "help-page.h"

G_BEGIN_DECLS

typedef enum
{
  HELP_DIAGRAM_CANNON,
  HELP_DIAGRAM_GUN,
  HELP_DIAGRAM_SLOOP_MOVES,
  HELP_DIAGRAM_SCHOONER_MOVES,
  HELP_DIAGRAM_BEFORE_CAPTURE,
  HELP_DIAGRAM_AFTER_CAPTURE,
} HelpDiagram;

/* Two diagrams side by side, each with its caption. */
void help_diagrams (HelpPage *page, HelpDiagram first, const char *first_caption,
                    HelpDiagram second, const char *second_caption);

G_END_DECLS
