#include "engine/formats/format.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

Remarks writeAtomTable(const Scene& scene, Sink& sink) {
    const State& state = scene.state;
    sink.write("id,species,x,y,vx,vy,angle,spin\n");
    for (size_t i = 0; i < state.size(); ++i) {
        sink.write(fmt::format("{},{},{},{},{},{},{},{}\n", state.id[i], int{state.species[i]},
                               state.x[i], state.y[i], state.vx[i], state.vy[i], state.angle[i],
                               state.spin[i]));
    }
    return {};
}

} // namespace

const Format& atomTableFormat() {
    static const Format format{.name = "csv",
                               .label = Text::tr("Atom table"),
                               .extension = ".csv",
                               .write = writeAtomTable};
    return format;
}

} // namespace atomarium
