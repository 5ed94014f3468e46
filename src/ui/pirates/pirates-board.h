/* The chart with the layers above it. It shows what it is told. */
#pragma once

#include "pirates-marks.h"
#include "pirates-sprite.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_BOARD (pirates_board_get_type ())
G_DECLARE_FINAL_TYPE (PiratesBoard, pirates_board, PIRATES, BOARD, GtkWidget)

PiratesBoard *pirates_board_new (const MmRecord *record);
/* The drawing area, which takes the focus. */
GtkWidget *pirates_board_get_chart (PiratesBoard *self);
const PiratesCanvas *pirates_board_get_canvas (PiratesBoard *self);

void pirates_board_show (PiratesBoard *self, const PiratesTable *table);
/* Takes a ship away until the next table is shown, while a sprite stands in for it. */
void pirates_board_hide_ship (PiratesBoard *self, PiratesPoint at);
const PiratesLook *pirates_board_get_look (PiratesBoard *self, PiratesPoint at);

void pirates_board_set_marks (PiratesBoard *self, const PiratesMarks *marks);
const PiratesMarks *pirates_board_get_marks (PiratesBoard *self);

void pirates_board_draw_sprite (PiratesBoard *self, const PiratesSprite *sprite, double progress);
void pirates_board_erase_sprite (PiratesBoard *self, const PiratesSprite *sprite);
/* Great news, across the half of the chart that `scene` is not in. With NULL for `art` it goes
 * away. */
void pirates_board_proclaim (PiratesBoard *self, const char *art, const char *text,
                             PiratesPoint scene);
/* The news then outlasts its move, and goes by itself. */
void pirates_board_let_news_linger (PiratesBoard *self, guint milliseconds);
/* Removes every sprite, and news that does not linger. */
void pirates_board_calm (PiratesBoard *self);

G_END_DECLS
