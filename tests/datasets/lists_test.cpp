#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "algorithms/core/alphabet.hpp"
#include "bench/system/files.hpp"
#include "bench/system/temporary_folder.hpp"
#include "datasets/cases.hpp"
#include "datasets/lists/word_list.hpp"
#include "datasets/query_file.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

struct Form {
  std::string name;
  std::string text;
};

const Words three_words{"hot", "dot", "été"};

const std::vector<Form> forms{
    {"plain.txt", "hot\ndot\nété\n"},
    {"habits", "# a comment\n  HOT \n\n\tDot\u00a0\nE\u0301TE\u0301\nhot\ndon't\nr2d\n"},
    {"commas.txt", "hot, dot,été\n\n"},
    {"spaces.txt", "hot dot été"},
    {"title.txt", "Three Short Words\n\nhot\ndot\nété\n"},
    {"edition.txt", "Words (2nd ed.)\n\nhot\ndot\nété\n"},
    {"counts.txt", "hot 12\n\ndot\t7\nété,3\n"},
    {"meanings.txt", "HOT very warm [adj]\nDOT a point\nÉTÉ summer, in French\n"},
    {"pasted.txt", " [\"hot\",\"dot\",\"été\"]\n"},
    {"ranks.txt", "Rank Word\n1. hot\n2. dot 5\n1,000\tété\n"},
    {"quotes.txt", "\"hot\"\n'dot'\n\"été\"\n"},
    {"java.txt", "[hot, dot, été]"},
    {"rows.txt", "'hot', 'dot',\n'été'\n"},
    {"assigned.txt", "words = [\n'hot', 'dot', 'été']\n"},
    {"game.ts",
     "import { a } from 'cat'\n// 'dog', 'cog'\nexport const W: string[] = [\n'hot', /* 'x', */ "
     "\"dot\",\n`été`,\n];\nlog('one', 'two', a['key'])\n"},
    {"split.py", "# it's a list\nwords = \"\"\"\nhot dot\nété\"\"\".split()\nopen('file', 'r')\n"},
    {"units.csv", "word,count\ntext,number\nhot,1\ndot,2\nété,3\nTOTAL,6\n"},
    {"grouped.csv", "Entry,Grammar\nword,pos\nhot,adjective\ndot,noun\nété,noun\n"},
    {"stems.dic", "3\nhot/ST\ndot/M po:noun\n\ta comment\nété\n"},
    {"knuth.dat", "* A comment\nhot*1,2\ndot+\nété 4\n"},
    {"array.json", "[\"hot\", \"dot\",\n \"\\u00e9t\\u00e9\", 7, null]"},
    {"keys.json", "{\"hot\": 1, \"dot\": {\"n\": 2},\n \"été\": \"summer\"}"},
    {"meanings.json", R"({"hot": ["very warm"], "dot": ["a point"], "été": []})"},
    {"inside.json", R"({"about": "words", "counts": [1, 2], "list": ["hot", "dot", "été"]})"},
    {"records.json", R"([{"w": "hot", "n": 1}, {"w": "dot", "n": 2}, {"w": "été", "n": 3}])"},
    {"rows.JSON", R"([[1, "hot"], [2, "dot"], [3, "été"]])"},
    {"header.csv",
     "rank,entry,note\n1,hot,\"very warm, \"\"hot\"\"\"\n2,\"dot\",\"two\nlines\"\n3,été,in "
     "French\n"},
    {"semicolons.csv", "Word list;;\n;;\nmot;share;\nhot;0,5;\ndot;0,3;\n;;\nété;0,2;\n"},
    {"hinted.csv", "sep=|\nhot|1\ndot|2\nété|3\n"},
    {"single.csv", "My own words\nWord\nhot\ndot\nété\n"},
    {"missing.csv", "hot,n/a\ndot,7\nété,3\n"},
    {"missing-below-header.csv", "word,count\nhot,#N/A\ndot,7\nété,3\n"},
    {"missing-below-name.csv", "entry,count\nhot,-\ndot,7\nété,3\n"},
    {"rough.csv", "hot,<5\ndot,7\nété,3\n"},
    {"bare.csv", "hot\ndot\nété"},
    {"row.csv", "hot,dot,été\n"},
    {"tabs.tsv", "term\tsize\tnote\nhot\t1\ta 5\" disk\ndot\t2\t\nété\t3\t\n"},
};

WordList read(const Form& form, const ListOptions& options = {}) {
  static const TemporaryFolder folder;
  write_file(folder / form.name, form.text);
  return read_word_list(folder / form.name, options);
}

std::string refusal_of(const Form& form, const ListOptions& options = {}) {
  return refusal([&] { read(form, options); });
}

}  // namespace

TEST_CASE("every form of list gives the same words however it was saved") {
  for (const auto& [name, text] : forms) {
    const std::string windows = "\xef\xbb\xbf" + boost::replace_all_copy(text, "\n", "\r\n");
    for (const std::string& saved :
         {text, windows, boost::replace_all_copy(text, "\n", "\r"), text + "\n\n"}) {
      INFO(name << ": " << saved);
      const WordList list = read({name, saved});
      CHECK(list.by_length.size() == 1);
      CHECK(std::ranges::is_permutation(list.of_length(3), three_words));
    }
  }
}

TEST_CASE("the note accounts for everything that was left out") {
  const std::string note =
      read({"a.txt", "hot 1\nHOT\nit's\n" + std::string(65, 'a') + "\ndot\n"}).note;
  CHECK_THAT(note, has("read 2 words") && has("1 repeated") &&
                       has("1 with something other than letters (such as \"it's\")") &&
                       has("1 of more than 64 letters") &&
                       has("ignored text after the first field on 1"));
  CHECK_THAT(read({"a.txt", "My words\n\nhot\ndot"}).note, has("\"My words\" for a title"));
}

TEST_CASE("the lists that people reported give their words") {
  const auto expected = nlohmann::json::parse(read_text(test_file("samples/lists/expected.json")));
  for (const auto& [name, count] : expected.items()) {
    INFO(name);
    const WordList list = read_word_list(test_file("samples/lists/" + name));
    CHECK(list.by_length.size() == 1);
    CHECK(list.of_length(3).size() == count);
    CHECK(std::ranges::count(list.of_length(3), "dig") == 1);
  }
  CHECK(read_word_list(test_file("samples/lists/forbidden.dic")).of_length(3).back() == "łza");
  CHECK(read({"a.csv", "word,n\nhot,1\ndot,2\ntotal,9\n"}).of_length(5) == Words{"total"});
}

TEST_CASE("a gzip file that is cut short is refused") {
  CHECK_THAT(
      refusal_of({"cut.gz", read_file(test_file("samples/lists/packed.txt.gz")).substr(0, 20)}),
      has("cut short"));
}

TEST_CASE("what a message advises works") {
  const Form knuth{"knuth.txt", "* A comment\nhot*1,2\ndot+\nété 4\n"};
  CHECK_THAT(read(knuth).note, has("3 would be read with --format dat"));
  CHECK(read(knuth, {.format = "dat"}).of_length(3).size() == 3);
  const Form game{"game.js", "const answers = ['hot', 'dot'];\nconst guesses = ['cat'];\n"};
  CHECK_THAT(refusal_of(game), has(R"("answers" and "guesses")") && has("--column"));
  CHECK(read(game, {.column = "guesses"}).of_length(3) == Words{"cat"});

  const TemporaryFolder folder;
  write_file(folder / "list", "lemma,form\nhot,h\xf4t\n");
  const auto case_with = [&](const std::string& keys) {
    write_file(folder / "cases", R"({"begin":"hit","end":"hot","words_file":"list")" + keys + "}");
    return read_cases(folder / "cases").cases.at(0);
  };
  CHECK_THAT(refusal([&] { case_with(""); }), has(R"(the key "encoding")") && !has("--"));
  CHECK(*case_with(R"(,"encoding":"latin1","format":"csv","column":2)").words == Words{"hôt"});
}

TEST_CASE("combining marks are letters") {
  CHECK(read({"hindi.txt", "नमक\nकिताब\n"}).by_length.at(5) == Words{"किताब"});
  CHECK(fold("ЇЖАК") == "їжак");
}

TEST_CASE("two columns of words are named and one can be chosen") {
  const Form table{"words.csv", "lemma,form,n\nrun,ran,1\nsit,sat,2\n"};
  CHECK_THAT(refusal_of(table),
             has(R"(columns "lemma" and "form" both look like words; choose one with --column)"));
  CHECK(read(table, {.column = "FORM"}).of_length(3) == Words{"ran", "sat"});
  CHECK(read(table, {.column = "1"}).of_length(3) == Words{"run", "sit"});
  CHECK_THAT(refusal_of(table, {.column = "verb"}), has("\"lemma\", \"form\" and \"n\""));
  const Form lists{"two.json", R"({"nouns": ["cat"], "verbs": ["run"]})"};
  CHECK_THAT(refusal_of(lists), has("\"nouns\" and \"verbs\""));
  CHECK(read(lists, {.column = "verbs"}).of_length(3) == Words{"run"});
}

TEST_CASE("other encodings need their name") {
  const Form latin{"latin.txt", "hot\ndot\n\xe9t\xe9\n"};
  CHECK_THAT(refusal_of(latin), has("latin.txt:3") && has("--encoding"));
  CHECK(read(latin, {.encoding = "latin1"}).of_length(3) == three_words);
  const Form wide{"wide.txt", std::string("\xff\xfeh\0o\0t\0", 8)};
  CHECK_THAT(refusal_of(wide), has("--encoding"));
  CHECK(read(wide, {.encoding = "utf-16"}).of_length(3) == Words{"hot"});
  CHECK_THAT(refusal_of(latin, {.encoding = "klingon"}), has("no encoding"));
}

TEST_CASE("the advice for UTF-16 with no byte order mark works") {
  const Form wide{"wide.txt", std::string("h\0o\0t\0\n\0", 8)};
  CHECK_THAT(refusal_of(wide), has("--encoding utf-16le"));
  CHECK_THAT(refusal_of(wide, {.encoding = "utf-16"}), has("utf-16le"));
  for (const std::string mark : {"", "\xff\xfe"})
    CHECK(read({wide.name, mark + wide.text}, {.encoding = "utf-16le"}).of_length(3) ==
          Words{"hot"});
}

TEST_CASE("Turkish capitals keep their letters") {
  const Form turkish{"tr.txt", "KİR\nKIZ\nKAZ\n"};
  const WordList list = read(turkish);
  CHECK(list.of_length(3) == Words{"kaz", "kir", "kız"});
  CHECK_THAT(list.note, has("as in Turkish"));
  CHECK(typed_word("KIZ", "", list.language) == "kız");
  CHECK(read({"tr.txt", "KIZ\n"}, {.language = "tr"}).of_length(3) == Words{"kız"});
  CHECK(read({"en.txt", "KID\n"}).of_length(3) == Words{"kid"});
  CHECK(read(turkish, {.language = "en"}).of_length(3) == Words{"kaz", "kir", "kiz"});
  CHECK_THAT(refusal_of(turkish, {.language = "turkish"}), has("no language"));
}

TEST_CASE("folding a letter gives one letter, in any language") {
  for (const char* language : {"", "tr", "lt", "el"}) {
    for (char32_t code = 0x41; code < 0x2000; ++code) {
      const std::string letter = to_utf8({&code, 1});
      // Some letters of the Indian scripts have no composed form in NFC.
      if (is_word(letter) && (code < 0x300 || (code > 0x370 && code < 0x600) || code >= 0x1e00))
        REQUIRE(count_letters(fold(letter, language)) == 1);
    }
  }
  CHECK(fold("KI\u0307R") == "kir");
}

TEST_CASE("a letter may straddle two reads") {
  std::string text;
  for (int line = 0; line < 30'000; ++line) text += "їжак\n";
  CHECK_THAT(read({"long.txt", text}).note, has("read 1 word; skipped 29999 repeated"));
}

TEST_CASE("what cannot be a list is refused by its cause") {
  CHECK_THAT(refusal_of({"empty.txt", ""}), has("no words"));
  CHECK_THAT(refusal_of({"empty.csv", "\n"}), has("no words"));
  CHECK_THAT(refusal_of({"numbers.txt", "12\n13\n"}), has("no words") && has("\"12\""));
  CHECK_THAT(refusal_of({"binary.txt", std::string("ab\0cd", 5)}), has("binary"));
  CHECK_THAT(refusal_of({"endless.txt", std::string(3 << 20, 'a')}), has("1 MiB"));
  CHECK_THAT(refusal_of({"deep.json", std::string(100'000, '[')}), has("nested"));
  CHECK_THAT(refusal_of({"cut.json", "[\"hot\",\n\"dot"}), has("line 2"));
  CHECK_THAT(refusal_of({"open.csv", "hot,1\n\"dot,2\ncog,3\n"}),
             has("open.csv:2") && has("never closed"));
  CHECK_THAT(refusal([] { read_word_list("/nowhere/words.txt"); }), has("No such file"));
}

TEST_CASE("a damaged list gives only folded words or a refusal") {
  Random random(6);
  const Words scraps{"\"", ",", ";", "\t", "\n", "\r",   "[", "]", "{", "}",  ":", "/",
                     "#",  " ", "É", "\\", "1",  "sep=", "'", "(", "=", "/*", "`"};
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = random.pick(forms).text;
    for (auto edits = random.between(1, 4); edits > 0; --edits) {
      const std::size_t at = random.below(text.size());
      if (static_cast<unsigned char>(text[at]) < 0x80)
        text.replace(at, random.below(2), random.pick(scraps));
    }
    INFO(text);
    WordList list;
    const std::string why = refusal([&] { list = parse_word_list(text, random.pick(forms).name); });
    REQUIRE(list.by_length.empty() == (why != "(nothing was refused)"));
    for (const auto& [length, words] : list.by_length) {
      for (const std::string& word : words)
        REQUIRE((is_word(word) && fold(word) == word && count_letters(word) == length));
    }
  }
}

TEST_CASE("queries and cases forgive the same habits and give the line of an error") {
  const TemporaryFolder folder;
  const auto with = [&](const std::string& text, auto reader) {
    write_file(folder / "file", text);
    return reader(folder / "file");
  };
  Words notes;
  const auto queries = [&](const auto& path) { return read_queries(path, 3, "", notes); };
  CHECK(with("\xef\xbb\xbfHIT Cog\r\n\r\nhot,dot\r\n", queries).at(0).end == "cog");
  CHECK_THAT(refusal([&] { with("hit cog\n\nhit\n", queries); }), has("file:3"));
  CHECK_THAT(refusal([&] { with("hit cogs\n", queries); }), has("file:1") && has("3 letters"));

  const auto cases = [](const auto& path) { return read_cases(path); };
  write_file(folder / "words.txt", "HOT\r\nlonger\r\n");
  const CasesFile file = with(
      "\xef\xbb\xbf\r\n"
      R"({"begin":"HIT","end":"Hot","words_file":"words.txt","rules":"Listed","length":3})"
      "\r\n",
      cases);
  CHECK(*file.cases.at(0).words == Words{"hot"});
  CHECK(file.cases.at(0).query.length == 3);
  CHECK_THAT(file.notes.back(), has("file:2") && has("the oracle finds 2"));
  CHECK_THAT(refusal([&] { with("\n{\"begin\": 1}", cases); }), has("file:2") && has("\"begin\""));
  CHECK_THAT(refusal([&] { with(R"({"version": 3})", cases); }), has("cases format version 3"));
}

}  // namespace ladder
