#include "ui/panels/selection_page.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/drives.h"
#include "engine/editing/motion_edits.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/reactions.h"
#include "ui/panels/angle_section.h"
#include "ui/panels/group_section.h"
#include "ui/panels/link_section.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

namespace atomarium {
namespace {

constexpr double degreesPerRadian = 360 / fullTurn;

template <class T>
std::optional<T> sharedValue(const State& state, const Column<T>& column, const AtomIds& atoms) {
    const std::vector<size_t> rows = state.indicesOf(atoms);
    const bool shared = !rows.empty() && std::ranges::all_of(rows, [&](size_t i) {
        return column[i] == column[rows[0]];
    });
    return shared ? std::optional(column[rows[0]]) : std::nullopt;
}

template <Column<double> State::* Member>
Value readColumn(const Scene& scene, const AtomIds& atoms) {
    const auto value = sharedValue(scene.state, scene.state.*Member, atoms);
    return value ? Value(*value) : Value();
}

template <double Vec2::* Coordinate>
Value readCentre(const Scene& scene, const AtomIds& atoms) {
    return centreOf(scene, atoms).*Coordinate;
}

template <double Vec2::* Coordinate>
void writeCentre(Scene& scene, const AtomIds& atoms, const Value& value) {
    if (atoms.size() == 1) {
        // An offset would round the typed number.
        editAtoms(scene.state, atoms,
                  [&](Atom& atom) { atom.position.*Coordinate = std::get<double>(value); });
        confineAtoms(scene, atoms);
        return;
    }
    Vec2 offset;
    offset.*Coordinate = std::get<double>(value) - centreOf(scene, atoms).*Coordinate;
    moveAtoms(scene, atoms, offset);
}

template <double Vec2::* Coordinate>
Value readVelocity(const Scene& scene, const AtomIds& atoms) {
    const std::vector<Vec2> all = velocitiesOf(scene, scene.state.indicesOf(atoms));
    const bool shared = !all.empty() && std::ranges::all_of(all, [&](Vec2 one) {
        return one.*Coordinate == all.front().*Coordinate;
    });
    return shared ? Value(all.front().*Coordinate) : Value();
}

template <double Vec2::* Coordinate>
void writeVelocity(Scene& scene, const AtomIds& atoms, const Value& value) {
    changeVelocities(scene, atoms, [&](Vec2 velocity) {
        velocity.*Coordinate = std::get<double>(value);
        return velocity;
    });
}

Value readAngle(const Scene& scene, const AtomIds& atoms) {
    const auto angle = sharedValue(scene.state, scene.state.angle, atoms);
    return angle ? Value(std::remainder(*angle, fullTurn) * degreesPerRadian) : Value();
}

void writeAngle(Scene& scene, const AtomIds& atoms, const Value& value) {
    editAtoms(scene.state, atoms,
              [&](Atom& atom) { atom.angle = std::get<double>(value) / degreesPerRadian; });
}

void writeSpin(Scene& scene, const AtomIds& atoms, const Value& value) {
    editAtoms(scene.state, atoms, [&](Atom& atom) { atom.spin = std::get<double>(value); });
}

Value readTemperature(const Scene& scene, const AtomIds& atoms) {
    const double temperature = temperatureOf(scene, atoms);
    return isDefined(temperature) ? Value(temperature) : Value();
}

void writeTemperature(Scene& scene, const AtomIds& atoms, const Value& value) {
    setTemperature(scene, atoms, std::get<double>(value));
}

Value readPinned(const Scene& scene, const AtomIds& atoms) {
    const auto pinned = sharedValue(scene.state, scene.state.pinned, atoms);
    return pinned ? Value(*pinned != 0) : Value();
}

void writePinned(Scene& scene, const AtomIds& atoms, const Value& value) {
    editAtoms(scene.state, atoms, [&](Atom& atom) { atom.pinned = std::get<bool>(value); });
}

Value readAtomState(const Scene& scene, const AtomIds& atoms) {
    const auto state = sharedValue(scene.state, scene.state.extra(stateColumn), atoms);
    return state ? Value(*state) : Value();
}

void writeAtomState(Scene& scene, const AtomIds& atoms, const Value& value) {
    editAtoms(scene.state, atoms,
              [&](Atom& atom) { atom.state = static_cast<uint32_t>(std::get<double>(value)); });
}

Parameter atomNumber(const char* key, const QString& label, const QString& unit,
                     const QString& help, Range valid = {-limits::magnitude, limits::magnitude},
                     Range slider = {}) {
    return {.key = key,
            .label = label.toStdString(),
            .help = help.toStdString(),
            .unit = unit.toStdString(),
            .valid = valid,
            .slider = slider};
}

Parameter atomNumber(const char* key, const QString& label, Dimension dimension,
                     const QString& help, Range valid = {-limits::magnitude, limits::magnitude}) {
    Parameter parameter = atomNumber(key, label, QString(), help, valid);
    parameter.dimension = dimension;
    return parameter;
}

} // namespace

const std::vector<SelectionPage::Field>& SelectionPage::fields() {
    static const std::vector<Field> all{
        {{.key = stateColumn,
          .label = tr("State").toStdString(),
          .help = tr("A whole number that reactions read and change.").toStdString(),
          .kind = Kind::Integer,
          .valid = {0, limits::largestState}},
         readAtomState,
         writeAtomState},
        {atomNumber("x", tr("x"), Dimension::Length, tr("The centre of the selection.")),
         readCentre<&Vec2::x>, writeCentre<&Vec2::x>},
        {atomNumber("y", tr("y"), Dimension::Length, tr("The centre of the selection.")),
         readCentre<&Vec2::y>, writeCentre<&Vec2::y>},
        {atomNumber(
             "vx", tr("Velocity x"), Dimension::Speed,
             tr("How fast each atom moves to the right. Pinned ones are driven at this velocity.")),
         readVelocity<&Vec2::x>, writeVelocity<&Vec2::x>},
        {atomNumber("vy", tr("Velocity y"), Dimension::Speed,
                    tr("How fast each atom moves up. Pinned ones are driven at this velocity.")),
         readVelocity<&Vec2::y>, writeVelocity<&Vec2::y>},
        {atomNumber("angle", tr("Angle"), tr("degrees"),
                    tr("Where each atom's first charge points, anticlockwise from the right."),
                    anySign, {-180, 180}),
         readAngle, writeAngle, true},
        {atomNumber("spin", tr("Spin"), tr("rad/step"), tr("How fast each atom turns.")),
         readColumn<&State::spin>, writeSpin, true, true},
        {atomNumber("temperature", tr("Temperature"), Dimension::Temperature,
                    tr("The mean kinetic energy. Setting it scales the velocities."), notNegative),
         readTemperature, writeTemperature, false, true},
        {{.key = "pinned",
          .label = tr("Pinned").toStdString(),
          .help = tr("A pinned atom acts on others and does not move.").toStdString(),
          .kind = Kind::Flag},
         readPinned,
         writePinned},
    };
    return all;
}

SelectionPage::SelectionPage(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(headingLabel({})), summary_(quietLabel()),
      species_(new SpeciesBox(document)) {
    setObjectName("selection");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 2, 8);
    column->setSpacing(4);
    column->addWidget(heading_);
    column->addWidget(new GroupSection(document));

    species_->setPlaceholderText(tr("Several species"));

    connect(species_, &QComboBox::activated, this, [this](int species) {
        const AtomIds atoms = document_.selection();
        document_.edit(tr("Change species of %Ln atom(s)", nullptr, static_cast<int>(atoms.size())),
                       [atoms, species](Edit& edit) {
                           editAtoms(edit.scene.state, atoms, [&](Atom& atom) {
                               atom.species = static_cast<uint8_t>(species);
                           });
                       });
    });
    column->addWidget(species_->labelled());
    for (const Field& field : fields()) {
        ParameterEditor* editor = editors_.emplace_back(ParameterEditor::create(field.parameter));
        editor->hideReset();
        bindEditor(editor, document, [this, &field](const Value& value) -> EditFunction {
            return [&field, value, atoms = document_.selection()](Edit& edit) {
                edit.label = tr("Change %1 of %Ln atom(s)", nullptr, static_cast<int>(atoms.size()))
                                 .arg(qt(field.parameter.label));
                checkValue(field.parameter, value, field.parameter.label);
                if (!std::holds_alternative<Unset>(value)) {
                    field.write(edit.scene, atoms, value);
                }
            };
        });
        column->addWidget(editor);
    }
    column->addWidget(summary_);
    column->addWidget(new LinkSection(document, this));
    column->addWidget(new AngleSection(document, this));
    column->addStretch();

    auto* throttle = new Throttle(this, 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::selectionChanged, throttle, &Throttle::request);
}

void SelectionPage::refresh() {
    const AtomIds& atoms = document_.selection();
    const Scene& scene = document_.scene();
    if (atoms.empty() || !document_.isSettled()) {
        return;
    }
    heading_->setText(atoms.size() == 1
                          ? tr("Atom %1").arg(atoms[0])
                          : tr("%Ln atom(s)", nullptr, static_cast<int>(atoms.size())));
    const auto species = sharedValue(scene.state, scene.state.species, atoms);
    species_->setCurrentIndex(species ? *species : -1);
    const bool allPinned = readPinned(scene, atoms) == Value(true);
    for (size_t i = 0; i < editors_.size(); ++i) {
        if (fields()[i].parameter.key == stateColumn && !usesStates(scene.setup, scene.state)) {
            editors_[i]->hide();
            continue;
        }
        editors_[i]->setEnabled(!fields()[i].needsFreeAtoms || !allPinned);
        editors_[i]->setVisible(!fields()[i].needsSpin || scene.setup.law->spins ||
                                (fields()[i].parameter.key == "angle" && hasHeadings(scene.setup)));
        editors_[i]->display(fields()[i].read(scene, atoms));
    }

    QStringList bonds;
    const size_t row =
        atoms.size() == 1 ? scene.state.indexOf(atoms[0]).value_or(SIZE_MAX) : SIZE_MAX;
    for (const Bond& bond : document_.frame().pictureData.bonds) {
        if (bond.first == row || bond.second == row) {
            bonds.append(tr("Bond to atom %1, strength %2")
                             .arg(scene.state.id[bond.first == row ? bond.second : bond.first])
                             .arg(numberText(bond.strength, 2)));
        }
    }
    summary_->setText(bonds.mid(0, 12).join('\n'));
}

} // namespace atomarium
