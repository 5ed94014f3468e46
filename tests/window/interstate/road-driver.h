/* Looking at InterState's table, and getting to a position on it. */
#pragma once

#include "driver.h"
#include "interstate-game.h"
#include "interstate-table-view.h"
#include "interstate-words.h"

G_BEGIN_DECLS

#define ROAD_SOLO "--game interstate --seed 7 --seats human,hard"
#define ROAD_PAIR "--game interstate --seed 7 --seats human,human"

typedef gboolean (*RoadCondition) (const InterstateView *view);

InterstateCockpit *road_cockpit (void);
const InterstateScene *road_scene (void);
const InterstateView *road_view (void);
GSettings *road_settings (void);
GtkWidget *road_card (guint place);
/* What the card at a place looks like; CARD_NONE for a back. */
InterstateCard road_face (guint place);
GtkWidget *road_box (InterstateBox box);
InterstateBox road_chosen_box (void);
gboolean road_has_dialog (void);

/* The first place with one of these cards, or INTERSTATE_NO_PLACE. */
guint road_find (InterstateCards cards);
/* The held cards, the wild aside, that can be played. */
InterstateCards road_playable (void);
InterstateCards road_unplayable (void);
InterstateCards road_flying (void);
InterstateStep road_hard_step (void);
void road_assert_step (guint index, InterstateVerb verb, InterstateCard card);

void road_press_place (guint place);
void road_right_click (guint place);
/* Picks a card up and carries it over a widget. The button stays down. */
void road_carry (guint place, GtkWidget *target);
/* Plays as Hard would, without the window, until the condition holds on a human's turn. */
void road_play_until (RoadCondition condition);
gboolean road_holds_wild (const InterstateView *view);
/* Hard's next step would end the round. */
gboolean road_is_last_turn (const InterstateView *view);

char *road_dup_spoken (GtkWidget *widget, GtkAccessibleProperty property);
/* A checksum of what a widget draws. */
char *road_dup_picture (GtkWidget *widget);
/* Where, in the test's own home, the app will look for a sound server. */
const char *road_prepare_sound_socket (void);

G_END_DECLS
