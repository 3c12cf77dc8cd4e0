#include "ui/panels/angle_section.h"

#include "engine/editing/angle_edits.h"
#include "engine/scene/box.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QVBoxLayout>

namespace atomarium {
namespace {

/// What is selected, as a value that an edit can take along.
struct AngleChoice {
    explicit AngleChoice(const Document& document)
        : one(document.selectedAngle()), atoms(document.selection()) {}

    [[nodiscard]] std::vector<size_t> in(const State& state) const {
        return one ? anglesOf(state, *one) : anglesAmong(state, atoms);
    }

    std::optional<AngleAtoms> one;
    AtomIds atoms;
};

/// As a scene has them, but with the angle at rest in degrees.
const ParameterTable& anglesInDegrees() {
    static const ParameterTable table = [] {
        ParameterTable all = angleParameters();
        Parameter& rest = *std::ranges::find(all, "angle", &Parameter::key);
        rest.unit = "°";
        rest.dimension = Dimension::None;
        rest.valid = rest.slider = {0, 180};
        return all;
    }();
    return table;
}

Value inRadians(const std::string& key, const Value& value) {
    const auto* degrees = key == "angle" ? std::get_if<double>(&value) : nullptr;
    return degrees ? Value(*degrees / 360 * fullTurn) : value;
}

/// Unset if the angles differ in it.
Value sharedAngleValue(const State& state, std::span<const size_t> indices,
                       const std::string& key) {
    const Angle& first = state.angles[indices.front()];
    const bool shared = std::ranges::all_of(indices, [&](size_t index) {
        const Angle& angle = state.angles[index];
        if (key == "enabled") {
            return angle.enabled == first.enabled;
        }
        return key == "stiffness" ? angle.stiffness == first.stiffness
                                  : std::abs(angle.rest - first.rest) < 1e-9;
    });
    if (!shared) {
        return {};
    }
    return key == "angle" ? Value(first.rest / fullTurn * 360) : settingsOf(first).value(key);
}

} // namespace

AngleSection::AngleSection(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(headingLabel({})), present_(quietLabel()) {
    setObjectName("angles");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading_);
    for (const Parameter& parameter : anglesInDegrees()) {
        ParameterEditor* editor = editors_.emplace_back(ParameterEditor::create(parameter));
        editor->hideReset();
        bindEditor(editor, document, [this, &parameter](const Value& value) -> EditFunction {
            return [&parameter, value, chosen = AngleChoice(document_)](Edit& edit) {
                const std::vector<size_t> angles = chosen.in(edit.scene.state);
                edit.label =
                    tr("Change %1 of %Ln angle(s)", nullptr, static_cast<int>(angles.size()))
                        .arg(qt(parameter.label));
                changeAngles(edit.scene, angles, parameter.key, inRadians(parameter.key, value));
            };
        });
        column->addWidget(editor);
    }
    column->addWidget(present_);
    // At the foot of a long page it is out of sight, and must still take its room.
    auto* throttle = new Throttle(parent ? parent : this, 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::selectionChanged, throttle, &Throttle::request);
}

void AngleSection::refresh() {
    if (!document_.isSettled()) {
        return;
    }
    const State& state = document_.state();
    const std::vector<size_t> angles = AngleChoice(document_).in(state);
    heading_->setText(
        angles.empty() ? QString() : tr("%Ln angle(s)", nullptr, static_cast<int>(angles.size())));
    for (ParameterEditor* editor : editors_) {
        editor->setVisible(!angles.empty());
        if (!angles.empty()) {
            editor->display(sharedAngleValue(state, angles, editor->parameter().key));
        }
    }
    present_->setVisible(angles.size() == 1);
    if (angles.size() == 1) {
        const AngleArms arms =
            armsOf(state.angles[angles.front()].atoms, state, Box(document_.setup().box));
        present_->setText(
            tr("Now %1°.").arg(numberText(std::round(arms.opening() * 3600 / fullTurn) / 10)));
    }
}

} // namespace atomarium
