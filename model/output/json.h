#pragma once

#include <nlohmann/json.hpp>

#include "model/base/message.h"

namespace rowgate {

using Json = nlohmann::ordered_json;

/// An `indent` of -1 gives one line. Invalid UTF-8, which file names may contain, is replaced.
inline std::string dumpJson(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline Json noticesToJson(const std::vector<Notice>& notices, bool onlyDoubts = false) {
    Json texts = Json::array();
    for (const Notice& notice : notices) {
        if (notice.isDoubt || !onlyDoubts) texts.push_back(notice.text.toString());
    }
    return texts;
}

}  // namespace rowgate
