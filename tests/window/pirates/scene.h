/* Scripted games of Pirates, and the ways to work its table. Points are named, as in "h8". */
#pragma once

#include "driver.h"
#include "pirates-screen.h"

G_BEGIN_DECLS

/* Two sloops that cannot fire on each other. */
#define SCENE_OPENING "place sloop h8; place sloop o14"

/* `seats` has a letter for each: h for a human, e for Easy and c for Hard. Seat 0 moves first. The
 * pieces lie at a1, b1 and c1, and the X at d1. */
MmRecord *scene_new (const char *seats);
/* Steps, separated by semicolons. Shots that the script leaves out are rolled; the sea is calm. */
void scene_add (MmRecord *record, const char *script);
/* Puts a new scene on the table. */
void scene_play (const char *seats, const char *script);

const PiratesTable *scene_table (void);
PiratesBoard *scene_board (void);
PiratesPointer *scene_pointer (void);
const PiratesMarks *scene_marks (void);
PiratesPoint scene_point (const char *name);
/* NULL if there is none. */
const PiratesShip *scene_ship (const char *point);
/* The board must show the present, point by point, and nothing else. */
void scene_assert_board_is_true (void);
gboolean scene_log_has (const char *part);
/* Its last line is in sight, with no room wasted below it. */
gboolean scene_log_shows_its_end (void);

void scene_hover (const char *point);
void scene_click (const char *point);
/* Chooses from the combo row with this title. */
void scene_choose (const char *title, const char *choice);
gboolean scene_dialog_is_open (void);
/* Until the dialog with this title is in front. */
void scene_wait_for_dialog (const char *title);
void scene_close_dialog (void);
void scene_set_speed (MmSpeed speed);
/* Presses F1, and closes the help again. */
void scene_assert_help (MmHelpTopic topic, const char *page_title);

G_END_DECLS
