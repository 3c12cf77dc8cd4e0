#include "ui/render/inks.h"

#include "engine/scene/common_parameters.h"

namespace atomarium {

Inks::Inks(const Setup& setup, bool darkTheme)
    : Inks(setup.look.isSet("background") ? Inks(QColor(setup.look.text("background").c_str()))
                                          : Inks(darkTheme)) {}

Inks::Inks(bool darkTheme) : Inks(QColor(darkTheme ? "#12151b" : "#fdfdfc")) {}

Inks::Inks(const QColor& background)
    : background(background), dark(background.lightnessF() < 0.5),
      text(dark ? "#e8ebf0" : "#1d232c"),
      outside(blend(background, dark ? Qt::black : text, dark ? 0.35 : 0.06)),
      wall(blend(background, text, 0.4)), accent(dark ? "#6cb6ff" : "#1a6fd4"),
      selection(dark ? "#ffffff" : "#0b3d91"), attract(dark ? "#4fd6b0" : "#008a66"),
      repel(dark ? "#ff8552" : "#d55e00"), velocity(dark ? "#ffe066" : "#8a6d00") {}

QColor chargeColour(size_t type) {
    return {distinctColour(type).c_str()};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& a, const QColor& b, double share) {
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

} // namespace atomarium
