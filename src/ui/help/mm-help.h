#pragma once

#include "mm-help-topic.h"

void mm_help_show (GtkWindow *over, MmHelpTopic topic);
void mm_shortcuts_show (GtkWindow *over);
void mm_about_show (GtkWindow *over);
