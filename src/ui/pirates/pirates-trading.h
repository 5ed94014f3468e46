/* Pirate Trading: a pirate's holdings, and a shop for the human whose turn it is. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_TRADING (pirates_trading_get_type ())
G_DECLARE_FINAL_TYPE (PiratesTrading, pirates_trading, PIRATES, TRADING, MmDialog)

void pirates_trading_open (MmTable *table, guint seat);

G_END_DECLS
