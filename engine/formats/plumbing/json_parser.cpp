#include "engine/formats/plumbing/json_parser.h"

#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace atomarium {
namespace {

[[noreturn]] void rejectStructures() {
    throw InputError(Text::tr("The file holds more than {0} objects, lists and strings."),
                     limits::jsonStructures);
}

/// The library's own builder has no limits, and lets the second of two equal keys win in silence.
class CheckedBuilder final : public nlohmann::json_sax<Json> {
public:
    CheckedBuilder(Json& root, const StreamedList& streamed,
                   const std::function<void(size_t)>& whenPassed)
        : next_(&root), streamed_(streamed), whenPassed_(whenPassed) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override {
        // The library does not tell its place, but it is past all the strings so far.
        stringBytes_ += value.size();
        if (value.size() > 1'000'000 && whenPassed_) {
            whenPassed_(stringBytes_);
        }
        return add(std::move(value));
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::object()); }
    bool start_array(size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const auto member = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!member.second) {
            throw InputError(Text::tr("The key \"{0}\" stands twice in one object."),
                             excerpt(name));
        }
        next_ = &member.first->second;
        if (open_.size() == 1) {
            streaming_ = streamed_.take && name == streamed_.key;
        }
        countStructure();
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        // Leaves out the library's error code, and a token that may be megabytes long.
        std::string_view reason = error.what();
        reason.remove_prefix(std::min(reason.size(), reason.find("] ") + 2));
        throw InputError(Text::tr("The file is not valid JSON: {0}."),
                         reason.substr(0, std::min<size_t>(reason.find("; last read"), 300)));
    }

private:
    bool add(Json value) {
        place(std::move(value));
        return handOver();
    }

    void place(Json value) {
        if (value.is_structured() || value.is_string()) {
            countStructure();
        }
        if (!open_.empty() && open_.back()->is_array()) {
            if (open_.back()->size() == limits::atoms) {
                throw InputError(Text::tr("A list has more than the limit of {0} entries."),
                                 open_.back()->size());
            }
            next_ = &open_.back()->emplace_back();
        }
        *next_ = std::move(value);
    }

    /// Call when a value is whole.
    bool handOver() {
        if (streaming_ && open_.size() == 2 && open_.back()->is_array()) {
            streamed_.take(open_.back()->back());
            open_.back()->clear();
            structures_ = structuresBeforeEntry_;
        }
        return true;
    }

    void countStructure() {
        if (open_.size() <= 2) {
            structuresBeforeEntry_ = structures_;
        }
        if (++structures_ > limits::jsonStructures) {
            rejectStructures();
        }
    }

    bool open(Json container) {
        if (open_.size() == limits::nesting) {
            throw InputError(Text::tr("The file is nested more than {0} deep."), limits::nesting);
        }
        place(std::move(container));
        open_.push_back(next_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return handOver();
    }

    Json* next_;
    std::vector<Json*> open_;
    const StreamedList& streamed_;
    const std::function<void(size_t)>& whenPassed_;
    size_t stringBytes_ = 0;
    bool streaming_ = false;
    /// The objects, lists and strings that are held.
    size_t structures_ = 0;
    size_t structuresBeforeEntry_ = 0;
};

/// Counts punctuation, which takes no memory. That in strings counts too, and no scene has
/// millions there. A streamed list's structures are not held, so with one the builder must count.
void checkValueCounts(std::string_view text, const StreamedList& streamed) {
    const auto count = [&](char mark) {
        return static_cast<size_t>(std::ranges::count(text, mark));
    };
    if (text.size() > limits::jsonValues && count(',') >= limits::jsonValues) {
        throw InputError(Text::tr("The file holds more than {0} values."), limits::jsonValues);
    }
    if (text.size() > limits::jsonStructures &&
        !(streamed.take &&
          text.find(fmt::format("\"{}\"", streamed.key)) != std::string_view::npos) &&
        count('{') + count('[') + count('"') / 2 > limits::jsonStructures) {
        rejectStructures();
    }
}

/// The library's destructor takes memory, and would end the program when there is none left.
void emptyFromWithin(Json& json) {
    if (json.is_structured()) {
        for (Json& child : json) {
            emptyFromWithin(child);
        }
        json.clear();
    }
}

} // namespace

std::shared_ptr<const Json> parseJson(std::string_view text, const StreamedList& streamed,
                                      const std::function<void(size_t)>& whenPassed) {
    checkValueCounts(text, streamed);
    const std::shared_ptr<Json> root(new Json, [](Json* json) {
        emptyFromWithin(*json);
        delete json;
    });
    CheckedBuilder builder(*root, streamed, whenPassed);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, /*ignore_comments=*/true);
    return root;
}

} // namespace atomarium
