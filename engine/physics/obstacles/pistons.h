#pragma once

#include "engine/physics/obstacles/tracer.h"

namespace atomarium {

/// What gives way when `momentum` is about to push a solid at `time`. A piston does not along an
/// axis on which something backs it.
Yielding yieldingOf(const Solids& solids, const Solid& solid, double time, Vec2 momentum);

/// Takes the pistons through a move, with the `courses` of the atoms that can reach one. Each knock
/// changes what comes next, so all go one by one, in the order of their times. The courses must
/// stand in id order.
void movePistons(Solids& solids, const Tracer& tracer, std::span<Course> courses,
                 std::vector<Knock>& knocks);

} // namespace atomarium
