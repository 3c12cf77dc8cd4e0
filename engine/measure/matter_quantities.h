#pragma once

#include "engine/measure/quantities.h"

namespace atomarium {

// What the quantities of the same names take. The table in quantities.cpp describes them.

double meanStress(const Subject& subject);
double meanStrain(const Subject& subject);
double defectCount(const Subject& subject);
double dislocationCount(const Subject& subject);
double grainCount(const Subject& subject);
double meanCrowding(const Subject& subject);
double alignmentOf(const Subject& subject);

} // namespace atomarium
