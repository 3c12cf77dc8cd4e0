#include "ui/export/video_encoder.h"

#include "engine/support/errors.h"

#include <QFileInfo>

namespace atomarium {
namespace {

constexpr const char* encodedName = "video";

QStringList encodingArguments(VideoEncoder::Container container) {
    if (container == VideoEncoder::Container::Gif) {
        // One palette for all frames would make ffmpeg hold them all in memory.
        return {"-vf",
                "split[a][b];[a]palettegen=stats_mode=single[p];"
                "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4",
                "-f", "gif"};
    }
    // Without the tags, each player guesses the colours' encoding from the size.
    return QString(
               "-vf scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p -c:v libx264 "
               "-preset veryfast -crf 17 -colorspace bt709 -color_primaries bt709 -color_trc "
               "iec61966-2-1 -movflags +faststart -f mp4")
        .split(' ');
}

} // namespace

std::string missingFfmpegMessage() {
    return findProgram("ffmpeg").isEmpty()
               ? Text::tr("MP4 and GIF need ffmpeg, which is not on the PATH. Install it (on "
                          "Debian: apt install ffmpeg), or write a PNG sequence.")
               : std::string();
}

VideoEncoder::VideoEncoder(Container container, QSize size, int framesPerSecond) {
    if (const std::string missing = missingFfmpegMessage(); !missing.empty()) {
        throw Error("{0}", missing);
    }
    if (!folder_.isValid()) {
        throw WriteError(Text::tr("Cannot make a temporary folder: {0}."),
                         folder_.errorString().toStdString());
    }
    const QStringList input{
        "-loglevel",   "error",
        "-f",          "rawvideo",
        "-pix_fmt",    QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb",
        "-video_size", QString("%1x%2").arg(size.width()).arg(size.height()),
        "-framerate",  QString::number(framesPerSecond),
        "-i",          "pipe:0"};
    ffmpeg_.emplace(QStringList(findProgram("ffmpeg")) + input + encodingArguments(container) +
                        QStringList(encodedName),
                    folder_.path());
}

void VideoEncoder::add(const QImage& frame) {
    if (!ffmpeg_->feed(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes())) {
        fail();
    }
}

bool VideoEncoder::windUp() {
    ffmpeg_->endInput();
    if (!ffmpeg_->waitForEnd(100)) {
        return false;
    }
    if (!ffmpeg_->hasSucceeded() || QFileInfo(folder_.filePath(encodedName)).size() == 0) {
        fail();
    }
    return true;
}

void VideoEncoder::copyTo(Sink& sink) const {
    QFile video(folder_.filePath(encodedName));
    for (video.open(QIODevice::ReadOnly); video.error() == QFile::NoError && !video.atEnd();) {
        const QByteArray piece = video.read(1 << 20);
        sink.write({piece.constData(), static_cast<size_t>(piece.size())});
    }
    if (video.error() != QFile::NoError) {
        throw WriteError(Text::tr("Cannot read what ffmpeg made: {0}."),
                         video.errorString().toStdString());
    }
}

void VideoEncoder::fail() {
    ffmpeg_->waitForEnd(1000);
    throw WriteError(Text::tr("ffmpeg made no video. {0}"), ffmpeg_->complaint());
}

} // namespace atomarium
