#pragma once

/// The engine's elementary functions. Those of the C library differ in the last bit from one system
/// or processor to the next, and in a chaotic world that bit decides. These give the same bits
/// everywhere, within one unit of the last place.
namespace atomarium::maths {

double exp(double x);
double exp2(double x);
double expm1(double x);
double log(double x);
double log2(double x);
double log10(double x);
double log1p(double x);
double pow(double base, double exponent);
double cbrt(double x);
double tanh(double x);
double atan2(double y, double x);
double sin(double angle);
double cos(double angle);

struct CosineAndSine {
    double cosine;
    double sine;
};
CosineAndSine cosineAndSine(double angle);

} // namespace atomarium::maths
