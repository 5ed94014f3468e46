/* A modal dialog that fits inside its parent, scrolls if it must, and closes on Escape.
 * The "win." and "app." actions work inside it. */
#pragma once

#include <adwaita.h>

#include "mm-help-topic.h"

G_BEGIN_DECLS

#define MM_TYPE_DIALOG (mm_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmDialog, mm_dialog, MM, DIALOG, AdwWindow)

struct _MmDialogClass
{
  AdwWindowClass parent_class;
};

MmDialog *mm_dialog_new (const char *title, MmHelpTopic topic, GtkWidget *body);
/* For a subclass, in place of mm_dialog_new(). */
void mm_dialog_set_body (MmDialog *self, const char *title, MmHelpTopic topic, GtkWidget *body);
AdwHeaderBar *mm_dialog_get_header_bar (MmDialog *self);

/* Adds a button to the row that stays at the bottom. Enter presses the `suggested` one. */
GtkWidget *mm_dialog_add_button (MmDialog *self, const char *mnemonic, gboolean suggested);
/* The same, for a button that only closes the dialog. */
GtkWidget *mm_dialog_add_close_button (MmDialog *self, const char *mnemonic, gboolean suggested);

/* Shows it over `owner`'s window, at most `width` wide. It is destroyed if the owner goes. */
void mm_dialog_present (MmDialog *self, GtkWidget *owner, int width);

/* A dialog with a plain message and an OK button. */
void mm_dialog_tell (GtkWidget *owner, const char *title, MmHelpTopic topic, const char *message);

G_END_DECLS
