#include "interstate-staging.h"

#include <glib/gi18n-lib.h>

#include "interstate-cues.h"
#include "interstate-phrases.h"
#include "mm-sound.h"

/* In milliseconds. */
#define FLIGHT 280
#define SHOWING 430
#define BANNER_POP 260
#define BANNER 1000
#define DEAL_INTERVAL 75
#define SHAKE 550

/* With no sounds to wait for, the game moves quicker. */
#define SILENT_PACE 0.6
#define RIFFLED_CARDS 8
#define TOP_LANE 15

typedef struct
{
  MmTable *table;
  InterstateStaging how;
  double pace;
  double now;    /* when the next thing may start */
  double parked; /* when the cars stop moving */
  InterstateView view;
  InterstateMark mark;
} Stage;

static const InterstateSpot deck = { SPOT_DECK };
static const InterstateSpot showcase = { SPOT_SHOWCASE };

static void
cue (const Stage *self, double delay, double duration, MmTweenFunc func, gconstpointer data,
     gsize size)
{
  mm_timeline_add (mm_table_get_timeline (self->table), (self->now + delay) * self->pace,
                   duration * self->pace, func, data, size);
}

static void
sound (const Stage *self, const char *name)
{
  mm_timeline_add_sound (mm_table_get_timeline (self->table), self->now * self->pace, name);
}

static void
show (const Stage *self, double delay)
{
  InterstateScene scene;

  interstate_scene_init (&scene, &self->view, &self->how.places, self->how.concealed);
  scene.mark = self->mark;
  cue (self, delay, 0, interstate_cue_scene, &scene, sizeof scene);
}

static void
launch (const Stage *self, double delay, double duration, InterstateFlight flight)
{
  cue (self, delay, duration, interstate_cue_flight, &flight, sizeof flight);
}

static void
fly (Stage *self, double duration, InterstateFlight flight)
{
  flight.lane = TOP_LANE;
  launch (self, 0, duration, flight);
  self->now += duration;
}

static void
drive (Stage *self, double duration, InterstateTravel travel)
{
  cue (self, 0, duration, interstate_cue_drive, &travel, sizeof travel);
  self->parked = self->now + duration;
}

static void
proclaim (Stage *self, const char *text, const char *fanfare)
{
  InterstateBanner banner = { "" };

  self->now = MAX (self->now, self->parked);
  cue (self, BANNER, 0, interstate_cue_banner, &banner, sizeof banner);
  g_utf8_strncpy (banner.text, text, sizeof banner.text / 4 - 1);
  cue (self, 0, BANNER_POP, interstate_cue_banner, &banner, sizeof banner);
  sound (self, fanfare);
  self->now += BANNER;
}

static void
say_shuffling (GtkWidget *table, double progress, gpointer unused)
{
  mm_table_set_status (MM_TABLE (table), _ ("Shuffling and dealing…"));
}

static void
stage_shuffle (Stage *self, const InterstateView *after)
{
  g_autofree char *title = interstate_phrase_round (after->table.round);

  self->view = (InterstateView){ after->table, .seat = after->seat };
  self->view.table.deck_size = INTERSTATE_DECK_SIZE;
  self->mark = (InterstateMark){ 0 };
  interstate_places_clear (&self->how.places);
  show (self, 0);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    drive (self, 0, (InterstateTravel){ seat });
  if (!mm_match_is_review (mm_table_get_match (self->table)))
    cue (self, 0, 0, say_shuffling, NULL, 0);
  proclaim (self, title, "round");

  for (guint lane = 0; lane < RIFFLED_CARDS; lane++)
    {
      InterstateSpot half = { SPOT_SHOWCASE, .index = lane % 2 == 0 ? -1 : 1 };

      launch (self, lane * 25, FLIGHT,
              (InterstateFlight){ deck, half, CARD_NONE, CARD_NONE, lane, TRUE });
      launch (self, 480 + lane * 60, 170,
              (InterstateFlight){ half, showcase, CARD_NONE, CARD_NONE, lane, TRUE });
      launch (self, 1120, lane == RIFFLED_CARDS - 1 ? FLIGHT : 0,
              (InterstateFlight){ showcase, deck, CARD_NONE, CARD_NONE, lane });
    }
  self->now += 330;
  sound (self, "shuffle");
  self->now += 1070;
}

/* The next card may leave the deck after `interval`, before this one has landed. */
static void
stage_draw (Stage *self, guint seat, const InterstateView *after, double interval)
{
  InterstateFlight flight = {
    deck, { SPOT_DRIVER, seat }, CARD_NONE, CARD_NONE, after->table.deck_size % TOP_LANE
  };
  InterstatePlaces *places = &self->how.places;

  self->view = *after;
  if (seat == after->seat)
    {
      guint gap = interstate_places_find (places, CARD_NONE, INTERSTATE_NO_PLACE);
      /* Where a card sorts to would tell something about it. */
      gboolean sorts = self->how.sorted && !self->how.concealed && interval >= FLIGHT;
      guint place = interstate_places_follow (places, &after->hand, sorts);
      InterstateCard card = places->cards[place];

      flight.to = (InterstateSpot){ SPOT_HAND, .index = (int) place };
      flight.after = self->how.concealed ? CARD_NONE : card;
      if (place != gap)
        {
          places->cards[place] = CARD_NONE;
          show (self, 0);
          places->cards[place] = card;
          cue (self, 0, FLIGHT, interstate_cue_slide, &(InterstateTravel){ seat, gap, place },
               sizeof (InterstateTravel));
        }
      sound (self, "deal");
    }
  launch (self, 0, FLIGHT, flight);
  show (self, FLIGHT);
  self->now += interval;
}

/* Takes the card up, and holds it out to be seen if it is a rival's or a wild. Returns where it is.
 */
static InterstateSpot
stage_lift (Stage *self, InterstateEvent event)
{
  InterstateCard held = event.wild ? CARD_WILD : event.card;
  InterstateSpot spot = { SPOT_DRIVER, event.seat };
  gboolean own = event.seat == self->view.seat;

  if (own)
    {
      guint place = interstate_places_find (&self->how.places, held, self->how.picked);

      self->how.places.cards[place] = CARD_NONE;
      spot = (InterstateSpot){ self->how.dropped ? SPOT_POINTER : SPOT_HAND, .index = (int) place };
    }
  self->mark = (InterstateMark){ 0 };
  show (self, 0);
  if (own && !event.wild)
    return spot;

  fly (self, FLIGHT, (InterstateFlight){ spot, showcase, own ? held : CARD_NONE, held, 0, TRUE });
  if (event.wild)
    {
      sound (self, "wild");
      self->now += own ? 100 : SHOWING;
      fly (self, FLIGHT, (InterstateFlight){ showcase, showcase, held, event.card, 0, TRUE });
    }
  self->now += event.kind == INTERSTATE_EVENT_DISCARDED ? SHOWING / 2 : SHOWING;
  return showcase;
}

static const char *
sound_of_play (InterstateCard card)
{
  static const char *const sounds[] = {
    [CARD_NAIL] = "nail",           [CARD_SYPHON] = "syphon", [CARD_FENDER] = "fender",
    [CARD_STOP] = "stop",           [CARD_LIMIT] = "limit",   [CARD_TIRE] = "repair",
    [CARD_FUEL] = "refuel",         [CARD_FIX] = "repair",    [CARD_ROLL] = "roll",
    [CARD_END_LIMIT] = "end-limit",
  };

  if (card < G_N_ELEMENTS (sounds))
    return sounds[card];
  return interstate_cards_have (CARDS_SAFETY, card) ? "safety" : "drive";
}

static void
stage_turn (Stage *self, InterstateEvent event, const InterstateView *after)
{
  InterstateSpot from = stage_lift (self, event);
  InterstateMark mark = interstate_mark_for (event);
  guint miles = after->table.cars[event.seat].miles;

  if (event.kind == INTERSTATE_EVENT_DISCARDED)
    {
      InterstateSpot can = { SPOT_CAN };

      fly (self, FLIGHT, (InterstateFlight){ from, can, event.card, event.card, 0, TRUE });
      sound (self, "discard");
      cue (self, 0, 400, interstate_cue_smack, NULL, 0);
      fly (self, FLIGHT / 2.0, (InterstateFlight){ can, mark.spot, event.card, event.card });
    }
  else
    {
      fly (self, FLIGHT, (InterstateFlight){ from, mark.spot, event.card, event.card });
      sound (self, sound_of_play (event.card));
      if (event.card == CARD_FENDER && mm_sound_is_on ())
        {
          cue (self, 0, SHAKE, interstate_cue_shake, NULL, 0);
          self->parked = self->now + SHAKE;
        }
    }

  self->view = *after;
  self->mark = mark;
  show (self, 0);
  if (mark.miles > 0)
    drive (self, (event.seat == after->seat ? 1 : 0.65) * (450 + 3.5 * mark.miles),
           (InterstateTravel){ event.seat, miles - mark.miles, miles });
}

static void
stage_event (Stage *self, InterstateEvent event, const InterstateView *after)
{
  switch (event.kind)
    {
    case INTERSTATE_EVENT_SHUFFLED:
      stage_shuffle (self, after);
      break;
    case INTERSTATE_EVENT_DEALT:
      stage_draw (self, event.seat, after, DEAL_INTERVAL);
      break;
    case INTERSTATE_EVENT_DREW:
      stage_draw (self, event.seat, after, FLIGHT);
      break;
    case INTERSTATE_EVENT_PLAYED:
    case INTERSTATE_EVENT_DISCARDED:
      stage_turn (self, event, after);
      break;
    case INTERSTATE_EVENT_BONUS:
      self->now += FLIGHT;
      /* Translators: this and the next two are short banners across the windshield. */
      proclaim (self, _ ("Point Bonus!"), "bonus");
      break;
    case INTERSTATE_EVENT_TRIP_COMPLETED:
      proclaim (self, _ ("Trip completed!"), "trip");
      break;
    case INTERSTATE_EVENT_CARDS_RAN_OUT:
      proclaim (self, _ ("Out of cards!"), "round");
      break;
    case INTERSTATE_EVENT_SCORED:
    case INTERSTATE_EVENT_WON:
    case INTERSTATE_EVENT_TIED:
      break;
    }
}

void
interstate_stage_move (MmTable *table, const MmMove *move, const InterstateStaging *how)
{
  Stage self = { table, *how, mm_sound_is_on () ? 1 : SILENT_PACE,
                 .view = *(const InterstateView *) move->view_before };

  for (guint i = 0; i < move->beats->len; i++)
    {
      const MmBeat *beat = mm_move_get_beat (move, i);
      const InterstateView *after = beat->view;
      gboolean scored = after->table.rounds_scored > self.view.table.rounds_scored;

      for (guint j = 0; j < beat->n_events; j++)
        stage_event (&self, interstate_event_unpack (beat->events[j]), after);
      mm_table_tell_beat (table, self.now * self.pace, i);
      if (scored && how->show_score_sheet != NULL)
        mm_timeline_add_gate (mm_table_get_timeline (table), self.now * self.pace,
                              how->show_score_sheet, &after->table, sizeof after->table);
    }
}
