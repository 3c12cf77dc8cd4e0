#include "app/console.h"

#include "engine/support/errors.h"

#include <QRegularExpression>

#include <system_error>

namespace atomarium {
namespace {

[[noreturn]] void failToWrite() {
    const std::string reason = std::generic_category().message(errno);
    throw WriteError(Console::tr("Cannot write to standard output: {0}."), reason);
}

} // namespace

void tell(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
}

void tell(const Remarks& remarks) {
    for (const std::string& remark : remarks) {
        tell(fillIn(Console::tr("Note: {0}"), remark));
    }
}

std::string shellWord(const std::string& text) {
    if (text.find_first_of("\r\n") != std::string::npos) {
        throw InputError(Console::tr("\"{0}\" has a line break, and cannot stand in a command of "
                                     "one line."),
                         excerpt(text));
    }
    const QString word = QString::fromLatin1(text.c_str());
    if (QRegularExpression(R"(^[\w./-][\w./:,=+-]*$)").match(word).hasMatch()) {
        return text;
    }
    return "'" + QByteArray::fromStdString(text).replace("'", R"('\'')").toStdString() + "'";
}

void StandardOutput::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
        failToWrite();
    }
}

void StandardOutput::flush() {
    if (std::fflush(stdout) != 0) {
        failToWrite();
    }
}

} // namespace atomarium
