#include "engine/support/maths.h"

#include <sleef.h>

// SLEEF promises the same results on all platforms for the functions that it marks "cinz".
namespace atomarium::maths {

// clang-format off
double exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
double exp2(double x) { return Sleef_cinz_exp2d1_u10purec(x); }
double expm1(double x) { return Sleef_cinz_expm1d1_u10purec(x); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }
double log2(double x) { return Sleef_cinz_log2d1_u10purec(x); }
double log10(double x) { return Sleef_cinz_log10d1_u10purec(x); }
double log1p(double x) { return Sleef_cinz_log1pd1_u10purec(x); }
double cbrt(double x) { return Sleef_cinz_cbrtd1_u10purec(x); }
double tanh(double x) { return Sleef_cinz_tanhd1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u10purec(y, x); }
double sin(double angle) { return cosineAndSine(angle).sine; }
double cos(double angle) { return cosineAndSine(angle).cosine; }
// clang-format on

double pow(double base, double exponent) {
    return exponent == 2 ? base * base : Sleef_cinz_powd1_u10purec(base, exponent);
}

CosineAndSine cosineAndSine(double angle) {
    const Sleef_double_2 both = Sleef_cinz_sincosd1_u10purec(angle);
    return {both.y, both.x};
}

} // namespace atomarium::maths
