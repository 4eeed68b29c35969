#include <gmock/gmock.h>

#include "model/base/text.h"
#include "model/execution/query_rewrite.h"
#include "model/expr/token_stream.h"

namespace rowgate::test {
namespace {

std::string joinTokens(std::string_view text, SqlSyntax syntax) {
    std::vector<std::string> sources;
    for (const Token& token : tokenize(text, syntax)) sources.push_back(token.source);
    return join(sources, "|");
}

TEST(Tokenizer, FollowsTheRulesOfEachSyntax) {
    using enum SqlSyntax;
    EXPECT_EQ(joinTokens("[a]]b]<=‘x y’/*'*/1e-3--z", Expression), "[a]]b]|<=|‘x y’|1e-3|");
    EXPECT_EQ(joinTokens("a /* b", Expression), "a|/|*|b|");
    EXPECT_EQ(joinTokens(R"(t."a"->>x'00'<<"t".* /* b)", Sqlite), R"(t."a"|->>|x'00'|<<|"t".*|)");
    EXPECT_EQ(joinTokens(R"('a\'b'"c"[`d`])", Backslash), R"('a\'b'|"c"|[|`d`|]|)");
}

TEST(Tokenizer, FindsTheOpenQuoting) {
    for (const auto& [text, closer] : {std::pair("a = 'b'", ""),
                                       {"'it''s", "'"},
                                       {"'--' [a", "]"},
                                       {"a -- '", "\n"},
                                       {"-- '\n", ""},
                                       {"/* \"", "*/"}})
        EXPECT_EQ(findOpenQuoting(text).close, closer) << text;
}

TEST(TokenStreams, EditsKeepIndexesAndComments) {
    TokenStream tokens("not a /* b */ + 1");
    EXPECT_TRUE(tokens.accept("NOT"));
    tokens.replace(2, 3, "- 2");
    tokens.enclose(1, 3, "(", ")");
    EXPECT_EQ(tokens.toString(), "not (a /* b */ - 2)");
    EXPECT_EQ(tokens[4].kind, Token::Kind::End);
}

TEST(QueryRewrite, CallsTheExactFunctions) {
    EXPECT_EQ(rewriteQuery("select t.a+1.5 from t", false),
              "select  rowgate_compute(t.a, rowgate_number('1.5'), '+') from t");
    EXPECT_EQ(rewriteQuery("select 1 where a not between b and c", true),
              "select 1 where  (NOT rowgate_between(a , b , c))");
}

}  // namespace
}  // namespace rowgate::test
