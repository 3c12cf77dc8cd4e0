#include "engine/scene/strain_step.h"

#include "engine/scene/box.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/look.h"
#include "engine/scene/scope.h"

namespace atomarium {

bool showsStrain(const Setup& setup) {
    const auto isStrain = [](std::string_view measurement) {
        Scope::takeFrom(measurement);
        return measurement == "strain";
    };
    return setup.look.choice<Colouring>("color_by") == Colouring::Strain ||
           std::ranges::any_of(allCurves(setup), [&](const Settings& chart) {
               return isRecorded(chart) &&
                      (isStrain(chart.text("y")) || isStrain(abscissaOf(chart)));
           });
}

std::optional<int64_t> strainStep(const Setup& setup) {
    return setup.look.isSet("strain_since")
               ? std::optional(static_cast<int64_t>(setup.look.number("strain_since")))
               : std::nullopt;
}

bool hasStrainOrigin(const Setup& setup) {
    return setup.strainOrigin && strainStep(setup) == setup.strainOrigin->step;
}

StrainOrigin strainOriginAt(const Setup& setup, const State& state) {
    return {state.step, Box(setup.box).size(), state.id, state.x, state.y};
}

void setStrainOrigin(Setup& setup, StrainOrigin origin) {
    setup.look.set("strain_since", static_cast<double>(origin.step));
    setup.strainOrigin = std::move(origin);
}

} // namespace atomarium
