#include "engine/laws/steering.h"

#include "engine/scene/common_parameters.h"
#include "engine/support/text.h"

namespace atomarium {

Parameter steeringRadiusParameter(double initial) {
    return numberParameter(
        "radius", Text::tr("Range"), initial, positive, {initial / 5, 3 * initial},
        Text::tr("Particles further apart ignore each other."), Dimension::Length);
}

Parameter steeringSpeedParameter(double initial) {
    return numberParameter("speed", Text::tr("Speed"), initial, notNegative, {0, 5 * initial},
                           Text::tr("How far a particle moves along its heading in a step."),
                           Dimension::Length);
}

LawProgram steeringProgram(const Setup& setup) {
    LawProgram program = pairProgram(setup, false, false);
    program.shaders = {"steering"};
    program.passes = {{"noteHeading"}};
    program.scratchWords = 2;
    program.formulas.name("steeredSpeed", setup.rules.number("speed"));
    return program;
}

} // namespace atomarium
