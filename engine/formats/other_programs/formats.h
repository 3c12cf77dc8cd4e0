#pragma once

#include "engine/formats/plumbing/format.h"

namespace atomarium {

const Format& concordFormat();
const Format& hunarModelFormat();
const Format& mohrMatrixFormat();
const Format& mohrSaveFormat();
const Format& schroederFormat();
const Format& shayStreamFormat();
const Format& shayTextFormat();
const Format& swarmRecipeFormat();
const Format& xyzFormat();

} // namespace atomarium
