#include "engine/formats/plumbing/gzip.h"

#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <array>
#include <memory>

namespace atomarium {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;
using Chunk = std::array<char, 65536>;

void feed(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void offer(z_stream& stream, Chunk& piece) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
}

/// Keeps up to `mostKept` bytes, and returns how many there are in all.
size_t inflateInto(Unpacked& unpacked, std::string_view bytes, size_t mostKept) {
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard(&stream, inflateEnd);
    feed(stream, bytes);
    size_t total = 0;
    Chunk piece;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        offer(stream, piece);
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR) {
            unpacked.cutShort = true;
            break;
        }
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError(Text::tr("The file is damaged: {0}."),
                             stream.msg ? stream.msg : zError(status));
        }
        const size_t count = piece.size() - stream.avail_out;
        total += count;
        if (total > limits::fileBytes) {
            throw InputError(Text::tr("Unpacked, the file is larger than the limit of 2 GiB."));
        }
        if (total <= mostKept) {
            unpacked.text.append(piece.data(), count);
        }
        // Appending to a compressed file adds another member.
        if (status == Z_STREAM_END && isGzip(bytes.substr(bytes.size() - stream.avail_in))) {
            status = inflateReset(&stream);
        }
    }
    return total;
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string gunzip(std::string_view bytes) {
    Unpacked unpacked = gunzipAsFarAsItGoes(bytes);
    if (unpacked.cutShort) {
        failAsCutShort();
    }
    return std::move(unpacked.text);
}

Unpacked gunzipAsFarAsItGoes(std::string_view bytes) {
    // A large file is measured first, so that one over the limit is refused without its memory.
    constexpr size_t keptOnTrust = size_t{128} << 20U;
    Unpacked unpacked;
    // Growing would hold the text twice. Columns of numbers unpack to about twice their size.
    unpacked.text.reserve(std::min(keptOnTrust, 3 * bytes.size()));
    if (const size_t total = inflateInto(unpacked, bytes, keptOnTrust); total > keptOnTrust) {
        unpacked.text.clear();
        unpacked.text.reserve(total);
        inflateInto(unpacked, bytes, total);
    }
    return unpacked;
}

void failAsCutShort() {
    throw InputError(Text::tr("The file is cut short: its compressed data ends too early."));
}

GzipSink::GzipSink(Sink& out, bool noisy) : out_(out) {
    if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL,
                     noisy ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

GzipSink::~GzipSink() {
    deflateEnd(&stream_);
}

void GzipSink::write(std::string_view bytes) {
    pump(bytes, Z_NO_FLUSH);
}

void GzipSink::finish() {
    pump({}, Z_FINISH);
}

void GzipSink::pump(std::string_view bytes, int flush) {
    feed(stream_, bytes);
    Chunk piece;
    do {
        offer(stream_, piece);
        deflate(&stream_, flush);
        out_.write({piece.data(), piece.size() - stream_.avail_out});
    } while (stream_.avail_out == 0);
}

} // namespace atomarium
