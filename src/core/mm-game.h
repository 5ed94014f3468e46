/* The interface that each game fills in, and that everything above the games is written against. */
#pragma once

#include <glib.h>
#include <string.h>

#include "mm-bits.h"

G_BEGIN_DECLS

#define MM_MAX_SEATS 6
#define MM_MAX_OPTIONS 4
#define MM_MAX_EVENTS 64
#define MM_MAX_TURN_STEPS 16
#define MM_FULL_EFFORT 100

/* Makes an enum one byte wide, so that states stay small. */
#define MM_PACKED __attribute__ ((packed))

#define MM_ERROR (mm_error_quark ())
GQuark mm_error_quark (void);

typedef enum
{
  MM_ERROR_MALFORMED,
  MM_ERROR_ILLEGAL,
  MM_ERROR_TOO_NEW,
  MM_ERROR_TOO_LARGE,
} MmError;

/* Who takes the next step: a seat, counted from 0, or one of these. */
typedef enum MM_PACKED
{
  MM_ACTOR_NOBODY = -2,
  MM_ACTOR_CHANCE = -1,
} MmActor;

typedef enum
{
  MM_PLAYER_HUMAN,
  MM_PLAYER_EASY,
  MM_PLAYER_HARD,
  MM_PLAYER_VETERAN,
  MM_PLAYER_EXPERT,
  MM_N_PLAYERS,
} MmPlayer;

/* Steps and events are opaque here. Each game packs its own structs into them. */
typedef struct
{
  guint64 bits;
} MmStep;

typedef struct
{
  guint64 bits[2];
} MmEvent;

/* Defines prefix_pack() and prefix_unpack(), between a game's `Type` and an opaque `Packed`. */
#define MM_DEFINE_PACKING(Type, Packed, prefix)                                                    \
  G_STATIC_ASSERT (sizeof (Type) <= sizeof (Packed));                                              \
  static inline Packed prefix##_pack (Type value)                                                  \
  {                                                                                                \
    Packed packed = { 0 };                                                                         \
    memcpy (&packed, &value, sizeof value);                                                        \
    return packed;                                                                                 \
  }                                                                                                \
  static inline Type prefix##_unpack (Packed packed)                                               \
  {                                                                                                \
    Type value;                                                                                    \
    memcpy (&value, &packed, sizeof value);                                                        \
    return value;                                                                                  \
  }

/* What one step caused. Events are public: none tells a secret. */
typedef struct
{
  guint len;
  MmEvent items[MM_MAX_EVENTS];
} MmEvents;

/* A seat's whole turn. The last step ends it. */
typedef struct
{
  guint len;
  MmStep steps[MM_MAX_TURN_STEPS];
} MmTurn;

typedef struct
{
  const char *name;
  const char *const *values; /* ends with NULL */
  guint8 initial;
} MmOption;

typedef struct
{
  guint8 n_seats;
  guint8 options[MM_MAX_OPTIONS]; /* for each of the game's options, an index into its values */
} MmSetup;

/* Someone that a seat can play as. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated */
} MmCharacter;

typedef struct
{
  gboolean over;
  guint winners; /* a bit for each seat */
  guint round;   /* from 1 */
  guint turns;   /* completed so far, by all seats */
  int scores[MM_MAX_SEATS];
} MmStanding;

/* A computer's budget. The choice depends on the seed and the effort, never on the threads. */
typedef struct
{
  guint64 seed;
  guint effort; /* percent */
  guint n_threads;
  const int *cancelled; /* nullable; once set, any legal turn will do */
} MmThinking;

/* A state holds everything. A view holds what one seat may know. Both are flat structs. */
typedef struct
{
  const char *id;
  const char *title; /* untranslated */
  guint min_seats;
  guint max_seats;
  guint usual_seats;
  guint levels; /* a bit for each MmPlayer that the computer can be */
  const MmOption *options;
  guint n_options;
  const MmCharacter *characters; /* NULL, or max_seats of them */
  gsize state_size;
  gsize view_size;

  void (*start) (gpointer state, const MmSetup *setup);
  MmActor (*actor) (gconstpointer state);
  /* Appends each legal MmStep of the seat to move, once. Changes of option are left out. */
  void (*legal) (gconstpointer state, GArray *steps);
  /* Whether a step, a player's or chance's, may come next. The error says why not. */
  gboolean (*check) (gconstpointer state, MmStep step, GError **error);
  /* The next chance step: a function of the seed and the place in the game. */
  MmStep (*roll) (gconstpointer state, guint64 seed);
  /* Takes a legal step. Allocates nothing and draws no random number. `events` is nullable. */
  void (*apply) (gpointer state, MmStep step, MmEvents *events);
  void (*standing) (gconstpointer state, MmStanding *standing);

  void (*view) (gconstpointer state, guint seat, gpointer view);
  /* Makes up a state of which `view` is a view. */
  void (*sample) (gconstpointer view, MmRandom *random, gpointer state);

  /* `words` is the step's text, split at spaces. */
  gboolean (*parse_step) (const char *const *words, MmStep *step, GError **error);
  char *(*format_step) (MmStep step);
  /* A translated sentence, or NULL for an event that needs none. */
  char *(*describe_event) (MmEvent event, const char *const *names);
  /* The whole state as a floating a{sv}, for the engine protocol. */
  GVariant *(*dump) (gconstpointer state);

  /* A computer's whole turn, for the seat to move. */
  void (*choose) (gconstpointer view, MmPlayer level, const MmThinking *thinking, MmTurn *turn);
  /* Plays to the end, with Easy or Hard in each seat: the same game as by `choose` and `roll`, but
   * without making a view for each turn, which costs as much as the turn. */
  void (*finish) (gpointer state, const MmPlayer *levels, guint64 seed);
  /* Each seat's chance of winning from a state that is not over, whoever acts. */
  void (*forecast) (gconstpointer state, double *chances);
  /* One translated line that says what `turn` does and why, and is true of the position. */
  char *(*explain) (gconstpointer view, const MmTurn *turn);
} MmGame;

static inline void
mm_events_add (MmEvents *events, MmEvent event)
{
  if (events != NULL)
    events->items[events->len++] = event;
}

static inline void
mm_turn_add (MmTurn *turn, MmStep step)
{
  turn->steps[turn->len++] = step;
}

static inline gboolean
mm_thinking_is_cancelled (const MmThinking *thinking)
{
  return thinking->cancelled != NULL && g_atomic_int_get (thinking->cancelled);
}

/* The seed with which a computer thinks about the turn after `turns` completed ones. */
static inline guint64
mm_thinking_seed (guint64 game_seed, guint turns)
{
  return mm_random_derive (~game_seed, turns);
}

/* Takes chance steps up to the next decision. */
static inline void
mm_game_settle (const MmGame *game, gpointer state, guint64 seed)
{
  while (game->actor (state) == MM_ACTOR_CHANCE)
    game->apply (state, game->roll (state, seed), NULL);
}

gboolean mm_game_parse_step (const MmGame *game, const char *text, MmStep *step, GError **error);
/* `allowed` has a bit for each MmPlayer that may be named. */
gboolean mm_parse_player (const char *text, guint allowed, MmPlayer *player, GError **error);

void mm_setup_init (MmSetup *setup, const MmGame *game);
gboolean mm_setup_set_seats (MmSetup *setup, const MmGame *game, gint64 n_seats, GError **error);
gboolean mm_setup_set_option (MmSetup *setup, const MmGame *game, const char *name,
                              const char *value, GError **error);

const char *mm_player_get_id (MmPlayer player);
const char *mm_player_get_title (MmPlayer player);

gboolean mm_parse_seed (const char *text, guint32 *seed, GError **error);
/* Finds `word`, which may be NULL, in `choices`. The error lists the choices. */
gboolean mm_parse_choice (const char *word, const char *const *choices, guint *index,
                          GError **error);
/* Fails if there is a word where a step or command should have ended. */
gboolean mm_parse_end (const char *word, GError **error);
GStrv mm_split_words (const char *text);
/* Outside text as valid UTF-8, with spaces for the characters that could steer a terminal. */
char *mm_make_printable (const char *text);
/* Outside text, made printable and short enough to show in a message. */
char *mm_excerpt (const char *text);

/* Sets an MM_ERROR and returns FALSE. */
gboolean mm_fail (GError **error, MmError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

G_END_DECLS
