#include "model/source/json/json_object.h"

#include <simdjson.h>

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {
namespace {

namespace json = simdjson::ondemand;

static_assert(jsonPadding >= simdjson::SIMDJSON_PADDING);

std::string_view getRawToken(json::value& value) {
    std::string_view token = value.raw_json_token();
    while (!token.empty() && isJsonSpace(token.back())) token.remove_suffix(1);
    return token;
}

}  // namespace

class ObjectReader::Walker {
public:
    Status read(std::string_view text) {
        cells.clear();
        arena_.clear();
        tooDeep_ = false;

        json::document document;
        json::object object;
        const bool isValid =
            parser_.iterate(text.data(), text.size(), text.size() + jsonPadding).get(document) == simdjson::SUCCESS &&
            document.get_object().get(object) == simdjson::SUCCESS && walkObject(object, nullptr, 1) &&
            document.current_location().error() == simdjson::OUT_OF_BOUNDS;
        if (tooDeep_) return Status::TooDeep;
        return isValid ? Status::Valid : Status::Invalid;
    }

    /// Resolves the escapes that `JsonTemplate` left in `cells`. `size` is the object's size in bytes.
    bool unescape(std::size_t size) {
        unescaped_.resize(size + jsonPadding);
        std::uint8_t* out = unescaped_.data();
        return std::ranges::all_of(cells, [&](Cell& cell) {
            return !cell.hasEscapes ||
                   parser_.unescape(json::raw_json_string(reinterpret_cast<const std::uint8_t*>(cell.text.data())), out)
                           .get(cell.text) == simdjson::SUCCESS;
        });
    }

    std::vector<Cell> cells;

private:
    bool walkObject(json::object object, const std::string_view* prefix, std::size_t depth) {
        for (auto entry : object) {
            json::field field;
            json::json_type type = json::json_type::null;
            if (std::move(entry).get(field) != simdjson::SUCCESS || field.value().type().get(type) != simdjson::SUCCESS)
                return false;
            Cell& cell = cells.emplace_back();
            if (field.unescaped_key().get(cell.key) != simdjson::SUCCESS) return false;
            if (prefix != nullptr) cell.key = arena_.store(scratch_.assign(*prefix).append(".").append(cell.key));
            const bool isNested = type == json::json_type::object || type == json::json_type::array;
            if (!(isNested ? readNested(field.value(), type, depth) : readScalar(field.value(), type, cell)))
                return false;
        }
        return true;
    }

    /// Reads the value of the last cell. An object replaces that cell with its own cells.
    bool readNested(json::value value, json::json_type type, std::size_t depth) {
        if (type == json::json_type::array) {
            scratch_.clear();
            if (!appendJson(value, depth)) return false;
            cells.back().text = arena_.store(scratch_);
            return true;
        }
        const std::string_view key = cells.back().key;
        cells.pop_back();
        json::object inner;
        return checkDepth(depth) && value.get_object().get(inner) == simdjson::SUCCESS &&
               walkObject(inner, &key, depth + 1);
    }

    static bool readScalar(json::value& value, json::json_type type, Cell& cell) {
        cell.token = getRawToken(value);
        if (type != json::json_type::string) return readBareToken(cell);
        return value.get_string().get(cell.text) == simdjson::SUCCESS;
    }

    /// Checks a value inside an array, and appends it to `scratch_` as JSON.
    bool appendJson(json::value& value, std::size_t depth) {
        json::json_type type = json::json_type::null;
        if (value.type().get(type) != simdjson::SUCCESS) return false;
        if (type != json::json_type::array && type != json::json_type::object) {
            Cell unused;
            scratch_ += getRawToken(value);
            return readScalar(value, type, unused);
        }
        if (!checkDepth(depth)) return false;
        scratch_ += type == json::json_type::array ? '[' : '{';
        if (!(type == json::json_type::array ? appendItems(value, depth + 1) : appendFields(value, depth + 1)))
            return false;
        if (scratch_.back() == ',') scratch_.pop_back();
        scratch_ += type == json::json_type::array ? ']' : '}';
        return true;
    }

    bool appendItems(json::value& value, std::size_t depth) {
        json::array array;
        if (value.get_array().get(array) != simdjson::SUCCESS) return false;
        for (auto entry : array) {
            json::value item;
            if (std::move(entry).get(item) != simdjson::SUCCESS || !appendJson(item, depth)) return false;
            scratch_ += ',';
        }
        return true;
    }

    bool appendFields(json::value& value, std::size_t depth) {
        json::object object;
        if (value.get_object().get(object) != simdjson::SUCCESS) return false;
        for (auto entry : object) {
            json::field field;
            if (std::move(entry).get(field) != simdjson::SUCCESS) return false;
            scratch_.append(field.key().raw() - 1, field.value().raw_json_token().data());
            if (field.unescaped_key().error() != simdjson::SUCCESS || !appendJson(field.value(), depth)) return false;
            scratch_ += ',';
        }
        return true;
    }

    bool checkDepth(std::size_t depth) {
        tooDeep_ = depth >= maxJsonDepth;
        return !tooDeep_;
    }

    json::parser parser_;
    Arena arena_;
    std::string scratch_;
    RawVector<std::uint8_t> unescaped_;
    bool tooDeep_ = false;
};

ObjectReader::ObjectReader() : walker_(std::make_unique<Walker>()) {}
ObjectReader::ObjectReader(ObjectReader&& other) noexcept = default;
ObjectReader& ObjectReader::operator=(ObjectReader&& other) noexcept = default;
ObjectReader::~ObjectReader() = default;

ObjectReader::Status ObjectReader::read(std::string_view text) {
    if (template_.extractValues(text, walker_->cells) && walker_->unescape(text.size())) return Status::SameKeys;
    const Status status = walker_->read(text);
    template_.build(text, status == Status::Valid ? std::span(walker_->cells) : std::span<Cell>());
    return status;
}

const std::vector<ObjectReader::Cell>& ObjectReader::getCells() const {
    return walker_->cells;
}

}  // namespace rowgate
