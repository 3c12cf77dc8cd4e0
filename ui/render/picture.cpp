#include "ui/render/picture.h"

#include "engine/support/errors.h"

#include <QBuffer>

namespace atomarium {

void writePng(const QImage& image, OutputFile& file) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw WriteError(Text::tr("The picture could not be encoded as PNG."));
    }
    file.write({buffer.data().data(), static_cast<size_t>(buffer.size())});
    file.commit();
}

} // namespace atomarium
