/* The instinct learns from positions in which every plan was rated. */
#include <math.h>

#include "fit.h"

#define MEMORY 40000
#define BATCH 8
#define REPLAYS 5
/* How keenly a better plan is preferred, for each point of its log-odds. */
#define SHARPNESS 40.0F
#define MAX_FAVOURITES 24

/* Rating every plan is dear, so each study is kept and learnt from several times. */
typedef struct
{
  PiratesTable table;
  guint n_favourites;
  guint favourites[MAX_FAVOURITES]; /* indices into the list of plans */
  float shares[MAX_FAVOURITES];
} Study;

static Study memory[MEMORY];
static guint n_studies;

static void
blame_point (School *school, const PiratesHunches *hunches, PiratesPoint point,
             const float errors[PIRATES_N_ROLES], float mood[PIRATES_NERVES])
{
  PiratesInstinct *slope = &school->slope.named.instinct;
  const float *nerves = hunches->nerves[point];
  float blame[PIRATES_NERVES] = { 0 };

  for (guint role = 0; role < PIRATES_N_ROLES; role++)
    if (errors[role] != 0)
      {
        mm_lanes_add_scaled (slope->roles[role], nerves, errors[role], PIRATES_NERVES);
        mm_lanes_add_scaled (blame, hunches->instinct->roles[role], errors[role], PIRATES_NERVES);
      }
  for (guint i = 0; i < PIRATES_NERVES; i++)
    blame[i] = nerves[i] > 0 ? blame[i] : 0;
  mm_lanes_add_scaled (mood, blame, 1, PIRATES_NERVES);
  for (guint trait = 0; trait < PIRATES_N_TRAITS; trait++)
    mm_lanes_add_scaled (slope->traits[trait][hunches->traits.of[point][trait]], blame, 1,
                         PIRATES_NERVES);
}

static void
learn (School *school, const Study *study)
{
  static PiratesHunches hunches;
  static PiratesPlan plans[PIRATES_MAX_PLANS];
  static float appeals[PIRATES_MAX_PLANS];
  static float guessed[PIRATES_MAX_PLANS];
  PiratesInstinct *slope = &school->slope.named.instinct;
  float errors[PIRATES_POINT_LIMIT][PIRATES_N_ROLES] = { 0 };
  float mood[PIRATES_NERVES] = { 0 };

  guint count;

  pirates_instinct_sense (&school->weights.named.instinct, &study->table, &hunches);
  count = pirates_list_plans (&study->table, &hunches.traits.open_water, plans);
  for (guint i = 0; i < count; i++)
    appeals[i] = pirates_hunches_get_appeal (&hunches, plans[i]);
  pirates_share_out (appeals, count, 1, guessed);
  for (guint i = 0; i < study->n_favourites; i++)
    guessed[study->favourites[i]] -= study->shares[i];

  for (guint i = 0; i < count; i++)
    if (fabsf (guessed[i]) > 1e-5F)
      {
        PiratesRole role = pirates_plan_get_role (plans[i]);

        slope->outlays[pirates_plan_get_outlay (plans[i], &study->table)][role] -= guessed[i];
        errors[plans[i].to][role] -= guessed[i];
        if (role - plans[i].kind == ROLE_ARRIVE)
          errors[plans[i].from][ROLE_LEAVE + plans[i].kind] -= guessed[i];
      }
  PIRATES_FOR_EACH_POINT (point, &hunches.traits.waters, study->table.size)
    blame_point (school, &hunches, point, errors[point], mood);
  for (guint side = 0; side < G_N_ELEMENTS (hunches.standing); side++)
    for (guint i = 0; i < PIRATES_N_FEATURES; i++)
      mm_lanes_add_scaled (slope->standing[side][i], mood, hunches.standing[side][i],
                           PIRATES_NERVES);
}

/* Keeps the plans with the highest odds, the best first. */
static void
pick_favourites (Study *study, float *odds, guint count)
{
  float best[MAX_FAVOURITES];

  study->n_favourites = MIN (count, MAX_FAVOURITES);
  for (guint rank = 0; rank < study->n_favourites; rank++)
    {
      guint top = 0;

      for (guint i = 1; i < count; i++)
        top = odds[i] > odds[top] ? i : top;
      study->favourites[rank] = top;
      best[rank] = odds[top];
      odds[top] = -G_MAXFLOAT;
    }
  pirates_share_out (best, study->n_favourites, SHARPNESS, study->shares);
}

PiratesPlan
school_study (School *school, const PiratesState *state, const PiratesPlan *plans, guint n_plans)
{
  static float odds[PIRATES_MAX_PLANS];
  Study *study = &memory[n_studies++ % MEMORY];

  for (guint i = 0; i < n_plans; i++)
    {
      float chance =
          pirates_try_plan (school->weights.named.networks, state, plans[i]).of[state->table.seat];

      odds[i] = logf ((chance + 1e-4F) / (1 - chance + 1e-4F)) / PIRATES_PROSPECTS_SHARPNESS;
    }
  pirates_table_copy (&study->table, &state->table);
  pick_favourites (study, odds, n_plans);

  learn (school, study);
  for (guint i = 0; i < REPLAYS; i++)
    learn (school, &memory[mm_random_below (&school->random, MIN (n_studies, MEMORY))]);
  if (n_studies % BATCH == 0)
    school_descend (school, offsetof (PiratesWeights, instinct), sizeof (PiratesInstinct),
                    school->instinct_rate);
  return plans[study->favourites[0]];
}
