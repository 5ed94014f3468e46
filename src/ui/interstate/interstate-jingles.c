#include "interstate-jingles.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  OUTCOME_WON,
  OUTCOME_LOST,
  OUTCOME_SHUTOUT,
  OUTCOME_RAN_DRY,
  N_OUTCOMES,
} Outcome;

/* Enough of each kind for a game in which every round goes the same way. */
static const char *const jingles[N_OUTCOMES][INTERSTATE_ROUNDS] = {
  [OUTCOME_WON] = {
    /* Translators: the jingles are comic rhymes for a car wax, on four roadside signs. Keep four
     * short lines. Write a rhyme of your own on the same theme, rather than the same words. This
     * one and the next four are for the driver who finished first. */
    NC_ ("jingle", "You crossed the line\nWith time to spare\nAnd only six\nBugs in your hair"),
    NC_ ("jingle", "A thousand miles\nAnd first to park!\nYour rival should\nBe in by dark"),
    NC_ ("jingle", "The mayor waved\nThe brass band played\nYour rival missed\nThe whole parade"),
    NC_ ("jingle", "You drove so fast\nFrom A to B\nYour shadow’s due\nAt half past three"),
    NC_ ("jingle", "The winner’s cup\nIs yours to hold\nIt’s mostly tin\nBut waxed, it’s gold"),
  },
  [OUTCOME_LOST] = {
    /* Translators: this jingle and the next four are for the driver who was beaten to the line. */
    NC_ ("jingle", "Your rival’s had\nA bath and dined\nBut you looked swell\nFrom far behind"),
    NC_ ("jingle", "Don’t think of it\nAs coming last\nYou met the cows\nThat they drove past"),
    NC_ ("jingle", "A snail pulled up\nAnd asked you, “Friend,\nIs this a race\nOr just pretend?”"),
    NC_ ("jingle", "To come in second’s\nNo disgrace\nUnless just two\nWere in the race"),
    NC_ ("jingle", "You ate their dust\nFrom dawn till late\nNext time, at least\nBring your own plate"),
  },
  [OUTCOME_SHUTOUT] = {
    /* Translators: this jingle and the next four are for a round in which one car never moved. It
     * may be either driver's. */
    NC_ ("jingle", "One car went touring\nShore to shore\nThe other watched\nThe carport door"),
    NC_ ("jingle", "Five zeros on\nThe dial, my dear\nA robin’s nesting\nIn first gear"),
    NC_ ("jingle", "For sale: one car\nAs good as new\nIt never budged\nThe whole race through"),
    NC_ ("jingle", "The flag came down\nThe crowd went wild\nOne car sat still\nAnd sweetly smiled"),
    NC_ ("jingle", "No bugs, no dents\nNo tar, no grime\nJust never leave!\nWorks every time"),
  },
  [OUTCOME_RAN_DRY] = {
    /* Translators: this jingle and the next four are for a round in which the cards ran out. */
    NC_ ("jingle", "The deck ran out\nThe road did not\nSo welcome to\nThis vacant lot"),
    NC_ ("jingle", "No cards to draw\nNo town in sight\nThat cow can put\nYou up tonight"),
    NC_ ("jingle", "We shuffled, dealt\nAnd played the pack\nNow who recalls\nThe quick way back?"),
    NC_ ("jingle", "The map says “Go”\nThe deck says “No”\nThe buzzards, circling,\nSay “Hello”"),
    NC_ ("jingle", "When cards run dry\nDon’t curse your luck\nJust wax your car\nAnd look good stuck"),
  },
};

static Outcome
judge (const InterstateScore scores[INTERSTATE_SEATS], guint fans)
{
  if (scores[0].shutout > 0 || scores[1].shutout > 0)
    return OUTCOME_SHUTOUT;
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    if (scores[seat].trip > 0)
      return fans & MM_BIT (seat) ? OUTCOME_WON : OUTCOME_LOST;
  return OUTCOME_RAN_DRY;
}

const char *
interstate_jingle_for (const InterstateTable *table, guint round, guint32 seed, guint fans)
{
  Outcome outcome = judge (table->scores[round - 1], fans);
  MmRandom random = { mm_random_derive (seed, G_MAXUINT32 - outcome) };
  guint unused = MM_BIT (INTERSTATE_ROUNDS) - 1;
  guint pick = 0;

  for (guint earlier = 0; earlier < round; earlier++)
    if (judge (table->scores[earlier], fans) == outcome)
      {
        pick = mm_bits_pick (unused, &random);
        unused &= ~MM_BIT (pick);
      }
  return g_dpgettext2 (GETTEXT_PACKAGE, "jingle", jingles[outcome][pick]);
}

const char *
interstate_sponsor_get_name (void)
{
  /* Translators: the sponsor, an invented brand, on the last roadside sign. */
  return _ ("Gloss-O-Moose Car Wax");
}
