#include "engine/formats/other_programs/concord_model.h"
#include "engine/scene/box.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <numbers>

namespace atomarium {
namespace {

struct ConcordElement {
    std::string name;
    std::string colour = "#f2f2f2";
    double mass = 120;
    double sigma = 0.3;
    /// The depth of the well, which their files give as a negative number.
    double epsilon = 0.1;
};

/// Atoms that agree in all of this share a species.
struct ConcordKind {
    size_t element;
    double charge;
    double friction;

    friend auto operator<=>(const ConcordKind&, const ConcordKind&) = default;
};

constexpr size_t plainConcordElements = 5;

/// The elements after the plain ones are built into their program. The masses in daltons and the
/// volumes in Å³ are from its table.
void appendAminoAcids(std::vector<ConcordElement>& elements) {
    struct AminoAcid {
        const char* name;
        double mass;
        double volume;
    };
    static constexpr std::array<AminoAcid, 20> acids{
        {{"Ala", 89.09, 88.6},   {"Arg", 174.2, 173.4},  {"Asn", 132.12, 114.1},
         {"Asp", 133.1, 111.1},  {"Cys", 121.15, 108.5}, {"Gln", 146.15, 143.8},
         {"Glu", 147.13, 138.4}, {"Gly", 75.07, 60.1},   {"His", 155.16, 153.2},
         {"Ile", 131.17, 166.7}, {"Leu", 131.17, 166.7}, {"Lys", 146.19, 168.6},
         {"Met", 149.21, 162.9}, {"Phe", 165.19, 189.9}, {"Pro", 115.13, 112.7},
         {"Ser", 105.09, 89},    {"Thr", 119.12, 116.1}, {"Trp", 204.23, 227.8},
         {"Tyr", 181.19, 193.6}, {"Val", 117.15, 140}}};
    constexpr double alanineSigma = 0.18;
    elements.reserve(elements.size() + acids.size());
    for (const AminoAcid& acid : acids) {
        elements.push_back({acid.name, distinctColour(elements.size()), acid.mass,
                            alanineSigma * maths::cbrt(acid.volume / acids[0].volume)});
    }
}

double wellDepthIn(const ConcordRecord& row, double usual) {
    return -row.number("epsilon", -usual, anySign) + 0.0;
}

std::vector<ConcordElement> readConcordElements(const ConcordRecord& root) {
    std::vector<ConcordElement> elements(plainConcordElements);
    appendAminoAcids(elements);
    size_t next = 0;
    root.forEachRow(
        "elements", {"mass", "sigma", "epsilon"}, limits::species, [&](const ConcordRecord& row) {
            elements.resize(std::max(elements.size(), next + 1));
            ConcordElement& element = elements[next++];
            element.mass = row.number("mass", element.mass, {1e-6, 1e9});
            element.sigma = row.number("sigma", element.sigma, {2e-6, 1e5});
            element.epsilon = wellDepthIn(row, element.epsilon);
            if (row.find("color") != nullptr) {
                // A colour of Java's: opacity, red, green and blue in the bytes of a signed number.
                element.colour =
                    fmt::format("#{:06x}", static_cast<int64_t>(row.number("color")) & 0xFFFFFF);
            }
        });
    for (size_t i = 0; i < elements.size(); ++i) {
        if (elements[i].name.empty()) {
            elements[i].name = fillIn(Text::tr("Element {0}"), i);
        }
    }
    return elements;
}

std::string nameOfKind(const ConcordKind& kind, std::span<const ConcordKind> all,
                       std::string name) {
    const auto varies = [&](double ConcordKind::* trait) {
        return std::ranges::any_of(all, [&](const ConcordKind& other) {
            return other.element == kind.element && other.*trait != kind.*trait;
        });
    };
    if (varies(&ConcordKind::charge) && kind.charge != 0) {
        name += fmt::format(" ({:+.4g})", kind.charge);
    }
    if (varies(&ConcordKind::friction) && kind.friction != 0) {
        name = fillIn(Text::tr("{0}, friction {1:.4g}"), name, kind.friction);
    }
    return name;
}

void addConcordSpecies(ConcordModel& model, std::span<const ConcordKind> kinds,
                       std::span<const ConcordElement> elements) {
    const double viscosity = model.root.number("viscosity", 1, notNegative);
    const bool attract = model.root.flag("lennardJonesForces", true);
    for (const ConcordKind& kind : kinds) {
        const ConcordElement& element = elements[kind.element];
        Settings& species = model.draft.scene.setup.addSpecies();
        species.set("name", nameOfKind(kind, kinds, element.name));
        species.set("color", element.colour);
        species.set("mass", element.mass);
        species.set("sigma", element.sigma);
        species.set("epsilon", attract ? std::max(0.0, element.epsilon) : 0);
        if (kind.charge != 0) {
            species.set("charge", kind.charge * model.scales.charge, "atoms.");
        }
        if (const double drag = viscosity * kind.friction / model.scales.time; drag > 0) {
            species.set("viscous_drag", drag, "atoms.");
        }
        model.elementOf.push_back(kind.element);
    }
    model.loseIf(kinds.back().element >= plainConcordElements,
                 Text::tr("the special forces between amino acids"));
}

/// Their rule of mixing is the other way round from ours, so each pair of species gets a cell.
void setConcordPairs(ConcordModel& model, std::span<const ConcordElement> elements) {
    Matrix sigma(elements.size());
    Matrix epsilon(elements.size());
    model.root.forEachRow(
        "pairwiseLJProperties", {"element1", "element2"}, limits::items,
        [&](const ConcordRecord& row) {
            const size_t a = row.index("element1", elements.size(), 0);
            const size_t b = row.index("element2", elements.size(), 0);
            for (const auto& [first, second] : {std::pair(a, b), std::pair(b, a)}) {
                if (row.find("sigma") != nullptr) {
                    sigma.set(first, second, row.number("sigma", {}, {2e-6, 1e5}));
                }
                if (row.find("epsilon") != nullptr) {
                    epsilon.set(first, second, wellDepthIn(row, 0));
                }
            }
        });
    sigma = sigma.rearranged(model.elementOf);
    epsilon = epsilon.rearranged(model.elementOf);
    const bool attract = model.root.flag("lennardJonesForces", true);
    bool anyIsHill = false;
    double widest = 0;
    for (size_t a = 0; a < sigma.size(); ++a) {
        for (size_t b = 0; b < sigma.size(); ++b) {
            const ConcordElement& own = elements[model.elementOf[a]];
            const ConcordElement& other = elements[model.elementOf[b]];
            const double size = sigma.at(a, b).value_or(std::sqrt(own.sigma * other.sigma));
            const double depth =
                attract ? epsilon.at(a, b).value_or((own.epsilon + other.epsilon) / 2) : 0;
            widest = std::max(widest, size);
            anyIsHill = anyIsHill || depth < 0;
            // An empty cell lets the species' own sliders go on working.
            const bool mixed = &own != &other;
            if (sigma.at(a, b) || (mixed && own.sigma != other.sigma)) {
                sigma.set(a, b, size);
            }
            if (epsilon.at(a, b) || (mixed && own.epsilon != other.epsilon)) {
                epsilon.set(a, b, std::max(0.0, depth));
            }
        }
    }
    Settings& rules = model.draft.scene.setup.rules;
    rules.set("sigma", sigma.hasValues() ? Value(sigma) : Value());
    rules.set("epsilon", epsilon.hasValues() ? Value(epsilon) : Value());
    // Their energy has no cutoff. At this one, a pair has 0.002% of its depth left.
    rules.set("cutoff", 8 * widest);
    model.loseIf(anyIsHill, Text::tr("the forces of pairs with a positive epsilon"));
}

} // namespace

void readConcordAtoms(ConcordModel& model) {
    const std::vector<ConcordElement> elements = readConcordElements(model.root);
    const Vec2 box = Box(model.draft.scene.setup.box).size();
    std::vector<Atom> atoms;
    std::vector<ConcordKind> kindOf;
    bool anyIsHidden = false;
    model.root.forEachRow(
        "atoms", {"x", "y", "vx", "vy", "element", "charge", "friction", "pinned"}, limits::atoms,
        [&](const ConcordRecord& row) {
            kindOf.push_back({row.index("element", elements.size(), 0),
                              row.number("charge", 0, anySign),
                              row.number("friction", 0, notNegative)});
            const auto inside = [&](const char* key, double size) {
                const double radius = std::min(elements[kindOf.back().element].sigma, size) / 2;
                return std::clamp(row.number(key), radius, size - radius);
            };
            const bool pinned = row.flag("pinned", false);
            const Vec2 velocity{row.number("vx", 0), row.number("vy", 0)};
            atoms.push_back({.position = {inside("x", box.x), inside("y", box.y)},
                             .velocity = pinned ? Vec2() : velocity / model.scales.time,
                             .pinned = pinned});
            anyIsHidden = anyIsHidden || !row.flag("visible", true);
        });
    std::vector<ConcordKind> kinds = kindOf;
    std::ranges::sort(kinds);
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    if (kinds.size() > limits::species) {
        throw InputError(Text::tr("The atoms have {0} mixes of element, charge and friction, but a "
                                  "scene holds at most {1} species."),
                         kinds.size(), limits::species);
    }
    for (size_t i = 0; i < atoms.size(); ++i) {
        atoms[i].species =
            static_cast<uint8_t>(std::ranges::lower_bound(kinds, kindOf[i]) - kinds.begin());
    }
    if (atoms.empty()) {
        kinds = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}};
        model.draft.remarks.push_back(
            Text::tr("The model has no atoms. The script of its interactive may have added them."));
    }
    if (anyIsHidden) {
        model.draft.remarks.push_back(Text::tr("The model's invisible atoms are shown."));
    }
    addConcordSpecies(model, kinds, elements);
    setConcordPairs(model, elements);
    model.draft.scene.state.append(atoms);
}

void readConcordBonds(ConcordModel& model) {
    constexpr Range strengths{0, 1e15};
    State& state = model.draft.scene.state;
    const auto atomIn = [&](const ConcordRecord& row, const char* key) {
        return state.id[row.index(key, state.size(), 0)];
    };
    bool anyIsIdle = false;
    std::vector<Link> links;
    model.root.forEachRow("radialBonds", {"atom1", "atom2", "length", "strength"}, limits::links,
                          [&](const ConcordRecord& row) {
                              const double length = row.number("length", {}, strengths);
                              const Link link{.atoms = {atomIn(row, "atom1"), atomIn(row, "atom2")},
                                              .length = length,
                                              .otherLength = length,
                                              .stiffness = row.number("strength", {}, strengths),
                                              .kind = LinkKind::Spring};
                              if (link.atoms[0] == link.atoms[1]) {
                                  anyIsIdle = true;
                              } else {
                                  links.push_back(link);
                              }
                          });
    bool anyIsReflex = false;
    std::vector<Angle> angles;
    model.root.forEachRow(
        "angularBonds", {"atom1", "atom2", "atom3", "angle", "strength"}, limits::angles,
        [&](const ConcordRecord& row) {
            const AngleAtoms atoms{atomIn(row, "atom1"), atomIn(row, "atom3"),
                                   atomIn(row, "atom2")};
            const double rest = row.number("angle", {}, notNegative);
            anyIsReflex = anyIsReflex || rest > 3.15;
            if (atoms[0] == atoms[1] || atoms[1] == atoms[2] || atoms[0] == atoms[2]) {
                anyIsIdle = true;
            } else {
                angles.push_back({.atoms = atoms,
                                  .rest = std::min(rest, std::numbers::pi),
                                  .stiffness = row.number("strength", {}, strengths)});
            }
        });
    model.draft.scene.setup.general.set("exclude_linked", links.empty() ? 0.0 : 1.0);
    state.links = std::move(links);
    state.angles = std::move(angles);
    model.loseIf(anyIsIdle, Text::tr("bonds that name one atom twice"));
    if (anyIsReflex) {
        model.draft.remarks.push_back(Text::tr("Angles of more than 180° were made straight."));
    }
}

} // namespace atomarium
