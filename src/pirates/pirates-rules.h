/* The rules of Captured by Pirates!: what each step does. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

/* The three pieces, then the X. */
#define PIRATES_HIDING_PLACES (PIRATES_PIECES + 1)
#define PIRATES_X PIRATES_PIECES

typedef struct
{
  PiratesPoint hiding_places[PIRATES_HIDING_PLACES];
  PiratesTable table;
} PiratesState;

typedef enum MM_PACKED
{
  PIRATES_BUY,
  PIRATES_PLACE,
  PIRATES_MOVE,
  PIRATES_PASS,
  PIRATES_OPTION,
  PIRATES_FIRST,
  PIRATES_HIDE,
  PIRATES_SHOT,
  PIRATES_SEA,
} PiratesVerb;

typedef struct
{
  PiratesVerb verb;
  union
  {
    PiratesItem item;           /* buy, place */
    PiratesOption option;       /* option */
    guint8 seat;                /* first */
    PiratesDirection direction; /* sea: where the wave pushes */
  };
  union
  {
    struct
    {
      PiratesPoint from; /* move, shot */
      PiratesPoint to;   /* place, move, hide, shot */
      guint16 value;     /* option */
    };
    struct
    {
      PiratesPoint wave; /* each is PIRATES_NOWHERE if it does not come */
      PiratesPoint whale;
      PiratesPoint vortex;
    };
  };
} PiratesStep;

/* `seat` is who acts or gains, or whose ship the sea meets; `other` is who suffers. */
typedef enum MM_PACKED
{
  PIRATES_EVENT_FIRST,
  PIRATES_EVENT_OPTION,   /* amount: the PiratesOption; value */
  PIRATES_EVENT_BOUGHT,   /* item */
  PIRATES_EVENT_PLACED,   /* item, to; value: whether it is armed */
  PIRATES_EVENT_MOVED,    /* item, from, to */
  PIRATES_EVENT_PUT_BACK, /* item, to */
  PIRATES_EVENT_ARMED,    /* item: the ship, which was already afloat; to */
  PIRATES_EVENT_PASSED,
  PIRATES_EVENT_CAPTURED,    /* other; from and to: the two prizes */
  PIRATES_EVENT_SHOT,        /* other; item: the ship that fires; from, to; value: the hull left */
  PIRATES_EVENT_SUNK,        /* by a shot: other; item: the ship lost; to */
  PIRATES_EVENT_LOST_AT_SEA, /* item, to */
  PIRATES_EVENT_WAVE,   /* from; to: the same unless a ship is pushed; item; value: the direction */
  PIRATES_EVENT_WHALE,  /* to, item */
  PIRATES_EVENT_VORTEX, /* to, item */
  PIRATES_EVENT_PIECES_FOUND,  /* to; value: a bit for each piece */
  PIRATES_EVENT_PIECES_SEIZED, /* other, from, to; value: a bit for each piece */
  PIRATES_EVENT_PIECES_ADRIFT, /* to; value: a bit for each piece */
  PIRATES_EVENT_X_SHOWN,       /* to */
  PIRATES_EVENT_TREASURE,      /* to */
  PIRATES_EVENT_NEW_SLOOP,
  PIRATES_EVENT_OUT,
  PIRATES_EVENT_OUT_OF_ROUNDS,
  PIRATES_EVENT_WON, /* one for each winner */
} PiratesEventKind;

/* The seat of a wave, whale or vortex that meets no ship. */
#define PIRATES_NO_SEAT 0xff

typedef struct
{
  PiratesEventKind kind;
  guint8 seat;
  guint8 other;
  PiratesItem item;
  PiratesPoint from;
  PiratesPoint to;
  guint8 value;
  guint8 amount;
} PiratesEvent;

MM_DEFINE_PACKING (PiratesEvent, MmEvent, pirates_event)

/* By shifts: copying a struct that was just written field by field stalls the processor. */
static inline MmStep
pirates_step_pack (PiratesStep step)
{
  return (MmStep){ step.verb | (guint64) step.item << 8 | (guint64) step.from << 16
                   | (guint64) step.to << 32 | (guint64) step.value << 48 };
}

static inline PiratesStep
pirates_step_unpack (MmStep step)
{
  return (PiratesStep){ (guint8) step.bits, .item = (guint8) (step.bits >> 8),
                        .from = (guint16) (step.bits >> 16), .to = (guint16) (step.bits >> 32),
                        .value = (guint16) (step.bits >> 48) };
}

static inline MmStep
pirates_step_buy (PiratesItem item)
{
  return pirates_step_pack ((PiratesStep){ PIRATES_BUY, .item = item });
}

static inline MmStep
pirates_step_place (PiratesItem kind, PiratesPoint to)
{
  return pirates_step_pack ((PiratesStep){ PIRATES_PLACE, .item = kind, .to = to });
}

static inline MmStep
pirates_step_move (PiratesPoint from, PiratesPoint to)
{
  return pirates_step_pack ((PiratesStep){ PIRATES_MOVE, .from = from, .to = to });
}

static inline MmStep
pirates_step_pass (void)
{
  return pirates_step_pack ((PiratesStep){ PIRATES_PASS });
}

static inline MmStep
pirates_step_option (PiratesOption option, guint value)
{
  return pirates_step_pack (
      (PiratesStep){ PIRATES_OPTION, .option = option, .value = (guint16) value });
}

void pirates_start (PiratesState *state, const MmSetup *setup);
MmStep pirates_roll (const PiratesState *state, guint64 seed);
void pirates_apply (PiratesState *state, PiratesStep step, MmEvents *events);
/* Takes chance steps up to the next decision. */
void pirates_settle (PiratesState *state, guint64 seed);
gboolean pirates_is_hiding_place (const PiratesState *state, PiratesPoint point);

G_END_DECLS
