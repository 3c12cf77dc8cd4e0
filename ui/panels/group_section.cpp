#include "ui/panels/group_section.h"

#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"

#include <QVBoxLayout>

#include <fmt/format.h>

namespace atomarium {

GroupSection::GroupSection(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(headingLabel({})), force_(quietLabel()) {
    setObjectName("group");
    const auto formOf = [this](Settings NamedGroup::* member, const char* path) {
        return new SettingsForm(document_, [=, this](const Setup& setup) {
            const auto group = selectedGroup();
            return group ? SettingsForm::Source{&(setup.groups[*group].*member),
                                                fmt::format("groups.{}.{}", *group, path)}
                         : SettingsForm::Source();
        });
    };
    SettingsForm* motion = formOf(&NamedGroup::motion, "");
    SettingsForm* thermostat = formOf(&NamedGroup::thermostat, "thermostat.");
    force_->setObjectName("force");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    for (QWidget* row :
         QList<QWidget*>{heading_, motion, force_, headingLabel(tr("Its own thermostat")),
                         thermostat, headingLabel(tr("Its atoms"))}) {
        column->addWidget(row);
    }
    connect(&document, &Document::frameChanged, this, &GroupSection::refresh);
    connect(&document, &Document::selectionChanged, this, [=, this] {
        motion->refresh();
        thermostat->refresh();
        refresh();
    });
    refresh();
}

std::optional<size_t> GroupSection::selectedGroup() const {
    const std::vector<NamedGroup>& groups = document_.setup().groups;
    for (size_t i = 0; i < groups.size() && !document_.selection().empty(); ++i) {
        if (groups[i].atoms == document_.selection()) {
            return i;
        }
    }
    return std::nullopt;
}

void GroupSection::refresh() {
    const auto group = selectedGroup();
    setVisible(group.has_value());
    if (!group || *group >= document_.frame().groupForces.size()) {
        return;
    }
    const State& state = document_.state();
    const Vec2 force = document_.frame().groupForces[*group];
    const bool pinned = std::ranges::any_of(state.indicesOf(document_.selection()),
                                            [&](size_t i) { return state.pinned[i] != 0; });
    heading_->setText(tr("Group %1").arg(qt(document_.setup().groups[*group].name)));
    force_->setText(pinned ? tr("Force on it: %1, %2").arg(numberText(force.x), numberText(force.y))
                           : tr("Pin its atoms (P) to drive them and read the force."));
}

} // namespace atomarium
