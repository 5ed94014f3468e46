/* The sea chart: water, grid, coordinates and ornaments. It is painted again only when its size or
 * the theme changes. */
#pragma once

#include "pirates-paint.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_CHART (pirates_chart_get_type ())
G_DECLARE_FINAL_TYPE (PiratesChart, pirates_chart, PIRATES, CHART, GtkDrawingArea)

GtkWidget *pirates_chart_new (int size);

G_END_DECLS
