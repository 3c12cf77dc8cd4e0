#include "engine/scene/obstacles.h"

#include "engine/scene/barostat.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

/// Any more, and finding the atoms near them would cost more than the atoms do.
constexpr size_t mostObstacles = 10'000;

void editMotion(Scene& scene, size_t obstacle, FunctionRef<void(ObstacleMotion&)> edit) {
    std::vector<ObstacleMotion> motions = scene.state.obstacles.toVector();
    if (obstacle < motions.size()) {
        motions[obstacle] = motionOf(scene.setup, scene.state, obstacle);
        edit(motions[obstacle]);
        scene.state.obstacles = std::move(motions);
    }
}

} // namespace

ObstacleMotion motionOf(const Setup& setup, const State& state, size_t obstacle) {
    const Settings& given = setup.obstacles.at(obstacle);
    const Vec2 place{given.number("x"), given.number("y")};
    const Vec2 velocity{given.number("vx"), given.number("vy")};
    if (obstacle >= state.obstacles.size()) {
        return {place, velocity, place, velocity};
    }
    ObstacleMotion motion = state.obstacles[obstacle];
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (motion.givenPlace.*axis != place.*axis) {
            motion.place.*axis = motion.givenPlace.*axis = place.*axis;
            motion.owed.*axis = 0;
        }
        if (motion.givenVelocity.*axis != velocity.*axis) {
            motion.velocity.*axis = motion.givenVelocity.*axis = velocity.*axis;
        }
    }
    return motion;
}

void placeObstacle(Scene& scene, size_t obstacle, Vec2 place) {
    scene.setup.obstacles.at(obstacle).set("x", place.x);
    scene.setup.obstacles.at(obstacle).set("y", place.y);
    editMotion(scene, obstacle, [&](ObstacleMotion& motion) {
        motion.place = place;
        motion.owed = {};
    });
}

void forgetObstacle(State& state, size_t obstacle) {
    state.grip.reset();
    if (std::vector<ObstacleMotion> motions = state.obstacles.toVector();
        obstacle < motions.size()) {
        motions.erase(motions.begin() + static_cast<ptrdiff_t>(obstacle));
        state.obstacles = std::move(motions);
    }
}

void startAfresh(Scene& scene, std::string_view path) {
    noteBox(scene.state, scene.setup);
    const std::vector<std::string_view> words = splitAtAny(path, ".");
    const auto index =
        words.size() == 3 && words[0] == "obstacles" ? parseNumber(words[1]) : std::nullopt;
    const std::string_view key = index ? words[2] : "";
    if (key != "x" && key != "y" && key != "vx" && key != "vy") {
        return;
    }
    const auto axis = key.ends_with('x') ? &Vec2::x : &Vec2::y;
    editMotion(scene, static_cast<size_t>(index.value_or(0)), [&](ObstacleMotion& motion) {
        if (key.starts_with('v')) {
            motion.velocity.*axis = motion.givenVelocity.*axis;
        } else {
            motion.place.*axis = motion.givenPlace.*axis;
            motion.owed.*axis = 0;
        }
    });
}

void releaseObstacle(Scene& scene) {
    if (const auto grip = scene.state.grip; grip && grip->obstacle < scene.setup.obstacles.size()) {
        editMotion(scene, grip->obstacle, [](ObstacleMotion& motion) { motion.velocity = {}; });
    }
    scene.state.grip.reset();
}

std::vector<double> marginsOf(const Setup& setup, const Settings& obstacle) {
    std::vector<double> margins = obstacle.isSet("margin")
                                      ? std::vector(setup.species.size(), obstacle.number("margin"))
                                      : setup.perSpecies("radius");
    for (const double species : obstacle.numbers("passes")) {
        if (species < static_cast<double>(margins.size())) {
            margins[static_cast<size_t>(species)] = -1;
        }
    }
    return margins;
}

bool hasObstacles(const Setup& setup) {
    return std::ranges::any_of(setup.obstacles,
                               [](const Settings& one) { return one.flag("enabled"); });
}

Obstructions::Obstructions(const Setup& setup, const State& state) : box_(setup.box) {
    for (size_t i = 0; i < setup.obstacles.size(); ++i) {
        if (const Settings& one = setup.obstacles[i]; one.flag("enabled")) {
            std::vector<Piece> pieces = piecesOf(one);
            const Vec2 extent = boundsOf(pieces).size() / 2;
            solids_.push_back({motionOf(setup, state, i).place, std::move(pieces), extent,
                               marginsOf(setup, one)});
        }
    }
}

bool Obstructions::block(Vec2 point, size_t species) const {
    return std::ranges::any_of(solids_, [&](const Solid& solid) {
        const double margin = solid.margins[species];
        const Vec2 reach = solid.extent + Vec2{margin, margin};
        bool blocked = false;
        forEachImage(box_, box_.separation(solid.place, point), reach, [&](Vec2 way) {
            blocked = blocked || (margin >= 0 && distanceTo(solid.pieces, way) < margin);
        });
        return blocked;
    });
}

void validateApparatus(const Setup& setup) {
    if (setup.obstacles.size() > mostObstacles) {
        throw InputError(Text::tr("{0} has {1} entries, but the limit is {2}."), "obstacles",
                         setup.obstacles.size(), mostObstacles);
    }
    for (size_t i = 0; i < setup.obstacles.size(); ++i) {
        for (const double species : setup.obstacles[i].numbers("passes")) {
            if (species >= static_cast<double>(setup.species.size())) {
                throw InputError(
                    Text::tr("obstacles.{0}.passes has {1}, but the last species is number {2}."),
                    i, species, setup.species.size() - 1);
            }
        }
    }
    validateBarostat(setup);
}

} // namespace atomarium
