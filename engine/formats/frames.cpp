#include "engine/formats/frames.h"

namespace atomarium {

Lines lastFrame(std::string_view text, FunctionRef<void(Lines&)> skipFrame, Remarks& remarks) {
    Lines lines(text);
    lines.require(Text::tr("its first frame"));
    Lines last = lines;
    size_t frames = 0;
    bool cutShort = false;
    do {
        Lines start = lines;
        try {
            skipFrame(lines);
        } catch (const InputError&) {
            // A run that is stopped, or still going, leaves half a frame at the end.
            cutShort = frames > 0 && trimmed(lines.rest()).empty();
            if (!cutShort) {
                throw;
            }
            break;
        }
        last = std::move(start);
        ++frames;
    } while (lines.next());
    remarkOnFrames(frames, cutShort, remarks);
    return last;
}

void skipAtomLines(Lines& lines, size_t count, size_t columns) {
    for (size_t i = 0; i < count; ++i) {
        if (!lines.next()) {
            lines.fail(Text::tr("The file ends after {0} of the {1} atoms that it announces."), i,
                       count);
        }
    }
    if (count > 0 && lines.rest().empty() && lines.words().size() < columns) {
        lines.fail(Text::tr("The file ends in the middle of an atom."));
    }
}

void remarkOnFrames(size_t frames, bool cutShort, Remarks& remarks) {
    if (cutShort) {
        remarks.push_back(fillIn(
            Text::tr("The file is cut short after frame {0}, and opens at that frame."), frames));
    } else if (frames > 1) {
        remarks.push_back(
            fillIn(Text::tr("The file has {0} frames, and opens at the last."), frames));
    }
}

} // namespace atomarium
