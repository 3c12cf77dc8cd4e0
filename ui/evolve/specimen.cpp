#include "ui/evolve/specimen.h"

#include "engine/support/errors.h"

namespace atomarium {

QImage Specimen::advance(double seconds, QSize size) {
    PictureData pictureData;
    try {
        if (!failed_) {
            if (!simulation_) {
                validate(scene_.setup);
                simulation_ = std::make_unique<Simulation>(scene_.setup, scene_.state);
            }
            simulation_->advance(static_cast<int64_t>(std::ceil(seconds * scene_.setup.law->pace)));
            scene_.state = simulation_->state();
            pictureData = pictureDataOf(*simulation_);
        }
    } catch (const Error&) {
        failed_ = true;
    }
    return portrait_.draw(scene_, pictureData, size);
}

} // namespace atomarium
