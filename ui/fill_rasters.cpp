#include "ui/fill_rasters.h"

#include "engine/support/errors.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <QThread>

#include <mutex>

namespace atomarium {
namespace {

/// A fill has far fewer atoms than this has pixels.
constexpr QSize largestRaster(1600, 1600);
constexpr int mostLettersOfFill = 1000;

std::function<void()>& fontStarter() {
    static std::function<void()> start;
    return start;
}

void needFonts() {
    const QCoreApplication* const application = QCoreApplication::instance();
    if (qobject_cast<const QGuiApplication*>(application)) {
        return;
    }
    if (!fontStarter() || !application || application->thread() != QThread::currentThread()) {
        throw InputError(Text::tr("No font is at hand here. Turn the fill into atoms with "
                                  "\"atomarium convert\" first."));
    }
    fontStarter()();
}

Raster rasterOfImage(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    const auto* const pixels = reinterpret_cast<const uint32_t*>(image.constBits());
    return {static_cast<size_t>(image.width()), static_cast<size_t>(image.height()),
            std::vector(pixels, pixels + image.sizeInBytes() / 4)};
}

QFont fontOfFill(const std::string& family, const QString& text) {
    QFont font(family.empty() ? QString("Sans Serif") : QString::fromStdString(family));
    if (!family.empty() &&
        !QFontDatabase::families().contains(font.family(), Qt::CaseInsensitive)) {
        throw InputError(
            Text::tr("The font \"{0}\" is not installed. Leave it out for a plain one."),
            excerpt(family));
    }
    font.setPixelSize(200);
    font.setBold(true);
    const QFontMetrics metrics(font);
    for (const char32_t letter : text.toStdU32String()) {
        if (QChar::isPrint(letter) && !QChar::isSpace(letter) && !metrics.inFontUcs4(letter)) {
            throw InputError(Text::tr("No installed font has the letter \"{0}\"."),
                             QString::fromUcs4(&letter, 1).toStdString());
        }
    }
    return font;
}

Raster rasterOfText(const std::string& words, const std::string& family) {
    const QString text = QString::fromStdString(words).remove('\r').replace('\t', ' ');
    if (text.size() > mostLettersOfFill) {
        throw InputError(Text::tr("A fill's text has at most {0} letters."), mostLettersOfFill);
    }
    needFonts();
    const QFont font = fontOfFill(family, text);
    const QFontMetricsF metrics(font);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    double baseline = 0;
    for (const QString& line : text.split('\n')) {
        letters.addText(-metrics.horizontalAdvance(line) / 2, baseline, font, line);
        baseline += metrics.lineSpacing();
    }
    const QRectF ink = letters.boundingRect();
    if (ink.isEmpty()) {
        return {};
    }
    QImage image(ink.size().scaled(largestRaster, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    {
        QPainter painter(&image);
        painter.scale(image.width() / ink.width(), image.height() / ink.height());
        painter.fillPath(letters.translated(-ink.topLeft()), Qt::black);
    }
    return rasterOfImage(image);
}

QImage readPictureOfFill(const std::string& path) {
    QImageReader reader(QFile::decodeName(path.c_str()));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (reader.format().startsWith("svg")) {
        needFonts();
        reader.setScaledSize(reader.size().scaled(largestRaster, Qt::KeepAspectRatio));
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(Text::tr("Cannot read the picture {0}: {1}."), path,
                         reader.errorString().toStdString());
    }
    // Smooth scaling would mix colours at the edges, which then choose a third species.
    const QSize size =
        image.size().scaled(image.size().boundedTo(largestRaster), Qt::KeepAspectRatio);
    return image.scaled(size.expandedTo({1, 1}));
}

/// The Fill tool asks for the same picture at every move of the mouse.
Raster rasterOfPicture(const std::string& path) {
    static std::mutex mutex;
    static std::tuple<std::string, QDateTime, qint64> keptFile;
    static Raster kept;
    const QFileInfo file(QFile::decodeName(path.c_str()));
    if (!file.isFile()) {
        throw InputError(Text::tr("There is no picture {0}."), path);
    }
    const std::tuple wanted{file.absoluteFilePath().toStdString(), file.lastModified(),
                            file.size()};
    const std::scoped_lock lock(mutex);
    if (wanted != keptFile) {
        kept = rasterOfImage(readPictureOfFill(path));
        keptFile = wanted;
    }
    return kept;
}

} // namespace

RasterMakers qtRasterMakers() {
    return {rasterOfText, rasterOfPicture};
}

void setFontStarter(std::function<void()> start) {
    fontStarter() = std::move(start);
}

} // namespace atomarium
