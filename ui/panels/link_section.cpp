#include "ui/panels/link_section.h"

#include "engine/editing/link_edits.h"
#include "engine/scene/box.h"
#include "ui/charts/plots.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QVBoxLayout>

namespace atomarium {

namespace {

/// A few of the links that, between them, have the least and the most of every value.
std::vector<Settings> extremesOf(const State& state, const std::vector<size_t>& indices) {
    const auto values = [&](size_t index) {
        const Link& link = state.links[index];
        return std::array<double, 8>{link.length,
                                     link.otherLength - link.length,
                                     link.stiffness,
                                     link.damping,
                                     link.breakStrain,
                                     static_cast<double>(link.kind),
                                     static_cast<double>(link.enabled),
                                     static_cast<double>(link.outline)};
    };
    std::vector<Settings> extremes;
    for (size_t i = 0; i < values(indices.front()).size(); ++i) {
        const auto ends =
            std::ranges::minmax(indices, {}, [&](size_t index) { return values(index)[i]; });
        extremes.push_back(settingsOfLink(state, ends.min));
        extremes.push_back(settingsOfLink(state, ends.max));
    }
    return extremes;
}

} // namespace

LinkSection::LinkSection(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(headingLabel({})), stretch_(quietLabel()) {
    setObjectName("links");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading_);
    for (const Parameter& parameter : linkParameters()) {
        ParameterEditor* editor = editors_.emplace_back(ParameterEditor::create(parameter));
        editor->hideReset();
        bindEditor(editor, document, [this, &parameter](const Value& value) -> EditFunction {
            return [&parameter, value, atoms = document_.selection()](Edit& edit) {
                const std::vector<size_t> links = linksAmong(edit.scene.state, atoms);
                edit.label = tr("Change %1 of %Ln link(s)", nullptr, static_cast<int>(links.size()))
                                 .arg(qt(parameter.label));
                changeLinks(edit.scene, links, parameter.key, value);
            };
        });
        column->addWidget(editor);
    }
    column->addWidget(stretch_);
    // Out of sight on a long page it must still take its room, or the page jumps when scrolled.
    auto* throttle = new Throttle(parent ? parent : this, 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::selectionChanged, throttle, &Throttle::request);
}

void LinkSection::refresh() {
    if (!document_.isSettled()) {
        return;
    }
    const State& state = document_.state();
    const std::vector<size_t> links = linksAmong(state, document_.selection());
    const std::vector<Settings> extremes =
        links.empty() ? std::vector<Settings>() : extremesOf(state, links);
    heading_->setText(links.empty() ? QString()
                                    : tr("%Ln link(s)", nullptr, static_cast<int>(links.size())));
    for (ParameterEditor* editor : editors_) {
        const Parameter& parameter = editor->parameter();
        const bool shown =
            std::ranges::any_of(extremes,
                                [&](const Settings& link) { return link.isRelevant(parameter); }) &&
            (parameter.key != "name" || links.size() == 1);
        editor->setVisible(shown);
        if (shown) {
            const Value& value = extremes.front().value(parameter.key);
            editor->display(std::ranges::all_of(extremes,
                                                [&](const Settings& link) {
                                                    return link.value(parameter.key) == value;
                                                })
                                ? value
                                : Value());
        }
    }
    stretch_->setVisible(links.size() == 1);
    if (links.size() == 1) {
        const Link& link = state.links[links.front()];
        const double distance =
            length(Box(document_.setup().box)
                       .separation(state.position(state.indexOf(link.atoms[0]).value()),
                                   state.position(state.indexOf(link.atoms[1]).value())));
        stretch_->setText(
            tr("Now %1 long, a strain of %2%.")
                .arg(quantityText(distance, unitOf(document_.setup(), Dimension::Length)),
                     numberText(std::round(1e4 * link.strain(distance)) / 100)));
    }
}

} // namespace atomarium
