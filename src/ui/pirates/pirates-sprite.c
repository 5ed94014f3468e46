#include "pirates-sprite.h"

#include <adwaita.h>
#include <math.h>

#include "mm-locale.h"
#include "mm-widgets.h"
#include "pirates-marks.h"

/* How far below its point a ship meets the water, in cells. */
#define WATERLINE 0.44

typedef struct
{
  graphene_point_t at;
  double scale;
  double angle;
  double alpha;
  gboolean mirrored;
  gboolean wades; /* what is below the waterline is hidden */
} Pose;

/* How far `t` has come from `start` to `end`, between 0 and 1. */
static double
phase (double t, double start, double end)
{
  return CLAMP ((t - start) / (end - start), 0, 1);
}

/* Up from 0, a while at 1, and down again. */
static double
swell (double t, double edge)
{
  return adw_easing_ease (ADW_EASE_OUT_QUAD, MIN (phase (t, 0, edge), phase (1 - t, 0, edge)));
}

static graphene_point_t
between (graphene_point_t from, graphene_point_t to, double share)
{
  graphene_point_interpolate (&from, &to, share, &from);
  return from;
}

/* A wave or a prize near the edge must not be half out of sight. */
static graphene_point_t
keep_in_sight (const PiratesCanvas *canvas, graphene_point_t at, double across, double down)
{
  return GRAPHENE_POINT_INIT (CLAMP (at.x, across, canvas->width - across),
                              CLAMP (at.y, down, canvas->height - down));
}

static Pose
find_pose (const PiratesSprite *sprite, double t, const PiratesCanvas *canvas)
{
  graphene_point_t from = pirates_canvas_locate (canvas, sprite->from);
  graphene_point_t to = pirates_canvas_locate (canvas, sprite->to);
  double distance = graphene_point_distance (&from, &to, NULL, NULL) / canvas->cell;
  double keel = 0.46 - sprite->size / 2;
  double glide = adw_easing_ease (ADW_EASE_IN_OUT_SINE, t);
  double late = adw_easing_ease (ADW_EASE_IN_OUT_SINE, phase (t, 0.4, 1));
  double arch = sin (t * G_PI);
  double bearing = sprite->heading * G_PI_4;
  double held = swell (t, 0.25);

  switch (sprite->motion)
    {
    case MOTION_LAUNCH:
      return (Pose){ pirates_shift (canvas, to, 0, keel - 0.8 * (1 - t * t)), 1, 0,
                     phase (t, 0, 0.4) };
    case MOTION_SAIL:
      return (Pose){ pirates_shift (canvas, between (from, to, glide), 0, keel - 0.12 * arch), 1,
                     0.16 * sin (2 * G_PI * t), 1 };
    case MOTION_FLY:
      return (Pose){
        pirates_shift (canvas, between (from, to, t), 0, -arch * (0.35 + distance * 0.12)), 1, 0, 1
      };
    case MOTION_BURST:
      return (Pose){ to, 0.5 + 0.5 * adw_easing_ease (ADW_EASE_OUT_CUBIC, t), 0,
                     1 - phase (t, 0.55, 1) };
    case MOTION_SINK:
      return (Pose){ pirates_shift (canvas, to, 0, keel + t * t * sprite->size), 1, -0.9 * t, 1,
                     .wades = TRUE };
    case MOTION_SWALLOW:
      return (Pose){ pirates_shift (canvas, to, 0, keel * (1 - t)), 1 - t * t, -4 * G_PI * t * t,
                     1 };
    case MOTION_SPIN:
      return (Pose){ to, held, -5 * G_PI * t, 1 };
    case MOTION_ROLL:
      return (Pose){ pirates_shift (canvas, to, (1.7 * t - 1) * sin (bearing),
                                    (1 - 1.7 * t) * cos (bearing) - 0.15),
                     0.6 + 0.4 * arch, 0, held, sprite->heading > SOUTH };
    case MOTION_BREACH:
      return (Pose){ pirates_shift (canvas, to, 0, keel + (1 - held) * sprite->size), 1,
                     0.22 * sin (4 * G_PI * t), 1, .wades = TRUE };
    case MOTION_TOW:
      return (Pose){ pirates_shift (canvas, between (from, to, late), 0, keel), 1 - 0.4 * late,
                     0.14 * sin (6 * G_PI * t), 1 - phase (t, 0.85, 1) };
    default:
      from = pirates_shift (canvas, between (from, to, late), 0, -held * sprite->size * 0.45);
      distance = held * sprite->size * canvas->cell / 2;
      return (Pose){ keep_in_sight (canvas, from, distance, distance), 0.25 + 0.75 * held, 0,
                     swell (t, 0.08) };
    }
}

static void
draw_picture (const PiratesSprite *sprite, double t, const PiratesCanvas *canvas,
              PiratesLayer *layer)
{
  Pose pose = find_pose (sprite, t, canvas);
  double scale = MAX (pose.scale, 0.01);
  double reach = sprite->size * scale * (fabs (sin (pose.angle)) + fabs (cos (pose.angle))) / 2;
  graphene_rect_t box = pirates_canvas_span (canvas, pose.at, pose.at, reach + 0.04);
  cairo_t *cr;

  if (pose.wades)
    {
      double surface = pirates_canvas_locate (canvas, sprite->to).y + WATERLINE * canvas->cell;

      box.size.height = CLAMP (round (surface) - box.origin.y, 0, box.size.height);
    }

  cr = pirates_layer_draw (layer, sprite->slot, box);
  /* On a whole pixel, a picture that is neither turned nor scaled is a plain copy. */
  cairo_translate (cr, roundf (pose.at.x), roundf (pose.at.y));
  cairo_rotate (cr, pose.angle);
  cairo_scale (cr, pose.mirrored ? -scale : scale, scale);
  pirates_paint_art (canvas, cr, sprite->art, GRAPHENE_POINT_INIT (0, 0), sprite->size, pose.alpha);
  cairo_destroy (cr);
}

static void
draw_noose (const PiratesSprite *sprite, double t, const PiratesCanvas *canvas, PiratesLayer *layer)
{
  graphene_point_t from = pirates_canvas_locate (canvas, sprite->from);
  graphene_point_t to = pirates_canvas_locate (canvas, sprite->to);
  cairo_t *cr =
      pirates_layer_draw (layer, sprite->slot, pirates_canvas_span (canvas, from, to, 0.7));

  pirates_paint_noose (canvas, cr, from, between (from, to, phase (t, 0, 0.4)), INK_GOLD);
  cairo_destroy (cr);
}

static void
draw_reward (const PiratesSprite *sprite, double t, const PiratesCanvas *canvas,
             PiratesLayer *layer)
{
  g_autofree char *money = mm_format_money (sprite->dollars);
  double pixels = MAX (sprite->size * canvas->cell, 13 * mm_get_text_scale ());
  g_autoptr (PangoLayout) layout = pirates_create_lettering (canvas, money, pixels);
  graphene_point_t at = pirates_canvas_locate (canvas, sprite->to);
  double alpha = swell (t, 0.15);
  int width;
  int height;
  cairo_t *cr;

  pango_layout_get_pixel_size (layout, &width, &height);
  at = keep_in_sight (canvas, pirates_shift (canvas, at, 0, sprite->size - 1 - 0.5 * t),
                      width / 2.0 + 4, height / 2.0);
  cr = pirates_layer_draw (
      layer, sprite->slot,
      pirates_canvas_span (canvas, GRAPHENE_POINT_INIT (at.x - width / 2.0, at.y - height / 2.0),
                           GRAPHENE_POINT_INIT (at.x + width / 2.0, at.y + height / 2.0), 0.2));
  pirates_centre_lettering (cr, layout, at);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, pixels * 0.28);
  pirates_set_ink (cr, INK_OUTLINE, alpha);
  cairo_stroke_preserve (cr);
  pirates_set_ink (cr, INK_GOLD, alpha);
  cairo_fill (cr);
  cairo_destroy (cr);
}

void
pirates_sprite_draw (const PiratesSprite *sprite, double progress, const PiratesCanvas *canvas,
                     PiratesLayer *layer)
{
  if (sprite->motion == MOTION_NOOSE)
    draw_noose (sprite, progress, canvas, layer);
  else if (sprite->motion == MOTION_REWARD)
    draw_reward (sprite, progress, canvas, layer);
  else
    draw_picture (sprite, progress, canvas, layer);
}
