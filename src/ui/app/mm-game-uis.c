#include "mm-game-uis.h"

#include "interstate-ui.h"
#include "mm-games.h"
#include "pirates-ui.h"

const MmGameUi *
mm_game_get_ui (const MmGame *game)
{
  /* In the order of mm_games. */
  static const MmGameUi *const uis[MM_N_GAMES] = { &interstate_ui, &pirates_ui };

  return uis[mm_games_index (game)];
}
