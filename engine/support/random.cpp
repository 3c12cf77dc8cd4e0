#include "engine/support/random.h"

namespace atomarium {

// Twice a gamma number, by Marsaglia and Tsang (ACM TOMS 26, 363, 2000). The standard library's
// distribution may draw differently on another system.
double RandomSequence::chiSquared(double count) {
    const bool few = count < 2;
    const double mean = count / 2 + (few ? 1 : 0) - 1.0 / 3;
    for (;;) {
        const double bell = normal().x;
        const Vec2 drawn = uniform();
        const double root = 1 + bell / std::sqrt(9 * mean);
        const double cube = root * root * root;
        if (cube > 0 &&
            maths::log(drawn.x) < bell * bell / 2 + mean * (1 - cube + maths::log(cube))) {
            return 2 * mean * cube * (few ? maths::pow(drawn.y, 2 / count) : 1);
        }
    }
}

} // namespace atomarium
