#pragma once

#include <map>

#include "model/base/file.h"

namespace rowgate::test {

Path writeZip(const Path& path, const std::map<std::string, std::string>& parts);

/// Sheet 1 is hidden; sheet 2 has `rows`. Styles 1 to 4 are date, `0 "days"`, time and datetime.
std::map<std::string, std::string> makeWorkbookParts(const std::string& rows, const std::string& properties = "");

}  // namespace rowgate::test
