#pragma once

#include <string_view>

namespace rowgate {

/// Matches a whole text that contains U+FFFD, a C1 control character, or UTF-8 that was decoded as Windows-1252.
/// After a lead character that can end an uppercase word (`Ä`, `Å`, `Æ`), closing punctuation is not a match.
inline constexpr std::string_view mojibakeRegex = R"((?s).*(?:[\x{FFFD}\x{80}-\x{9F}])"
                                                  R"(|Ã[\x{A0}-\x{BF}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ])"
                                                  R"(|Â[\x{A0}-\x{BF}])"
                                                  R"(|[ÄÅÆ][\x{A1}-\x{AA}\x{AF}-\x{BA}\x{BC}-\x{BF}‚ƒ„†‡ˆ‰‘˜™›Ÿ])"
                                                  R"(|[ÎÏÐÑØÙ][\x{A1}-\x{BF}€‚ƒ„†‡ˆ‰][ÎÏÐÑØÙ])"
                                                  R"(|â[€‚„†ˆ‰]|á[º»][\x{A1}-\x{BF}€‚ƒ„†‡ˆ‰‹‘“•—™›Ÿ])"
                                                  R"(|[ã-í][\x{A1}-\x{BF}€‚ƒ„†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]{2}[ã-í])"
                                                  R"(|ï»¿|ï¿½|ðŸ).*)";

}  // namespace rowgate
