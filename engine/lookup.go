package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// contentPage bounds the entries in a reply.
const contentPage = 100

// SearchContent returns a page of a ruleset's built-in content.
func SearchContent(request *messages.SearchContentRequest) (*messages.SearchContentResponse, error) {
	index, err := indexOf(request.GetRuleset(), request.GetKind())
	if err := cmp.Or(err, refusal.Name("query", request.GetQuery())); err != nil {
		return nil, err
	}
	filter, err := readMonsterFilter(request, index)
	if err != nil {
		return nil, err
	}
	words := strings.Fields(plain(request.GetQuery()))
	found := slices.DeleteFunc(ofKind(index, request.GetKind()), func(entry library.Entry) bool {
		text := plain(entry.ID + " " + entry.Name)
		return !filter.keeps(entry) || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
	response := &messages.SearchContentResponse{Total: int32(len(found)), Kinds: index.Kinds()}
	// A token names an entry and not a position, so it holds on a node that has more content.
	if token := request.GetPageToken(); token != "" {
		last := slices.IndexFunc(found, func(entry library.Entry) bool { return pageToken(entry) == token })
		if last < 0 {
			return nil, refusal.Invalid("page_token", "%s is not from a page of this search", refusal.Quote(token))
		}
		found = found[last+1:]
	}
	if len(found) > contentPage {
		found = found[:contentPage]
		response.NextPageToken = pageToken(found[contentPage-1])
	}
	for _, entry := range found {
		response.Entries = append(response.Entries, describeEntry(entry))
	}
	return response, nil
}

// GetContent returns one entry of a ruleset's built-in content.
func GetContent(request *messages.GetContentRequest) (*messages.GetContentResponse, error) {
	kind, id := request.GetKind(), request.GetId()
	index, err := indexOf(request.GetRuleset(), kind)
	if err != nil {
		return nil, err
	}
	if id == "" {
		return nil, refusal.Missing("id")
	}
	var ids []string
	var found library.Index
	for _, entry := range ofKind(index, kind) {
		if ids = append(ids, entry.ID); entry.ID == id {
			found = append(found, entry)
		}
	}
	if len(found) == 0 {
		return nil, refusal.Unknown(messages.CodeUnknownContent, "id", cmp.Or(kind, "content"), id, ids)
	}
	if len(found) > 1 {
		return nil, refusal.New(messages.CodeMissingField, "kind", "several entries have the id %q%s", id, refusal.Suggest("", found.Kinds()))
	}
	definition, err := structpb.NewStruct(found[0].Definition)
	if err != nil {
		return nil, fmt.Errorf("encode the content %s: %w", id, err)
	}
	return &messages.GetContentResponse{Entry: describeEntry(found[0]), Definition: definition}, nil
}

// indexOf returns a ruleset's content, and refuses a kind that it lacks.
func indexOf(rulesetName, kind string) (library.Index, error) {
	ruleset, err := findRuleset(rulesetName)
	if err != nil {
		return nil, err
	}
	index := ruleset.Content()
	if kinds := index.Kinds(); kind != "" && !slices.Contains(kinds, kind) {
		return nil, refusal.Invalid("kind", "%s is none of %s%s", refusal.Quote(kind), strings.Join(kinds, ", "), refusal.Suggest(kind, kinds))
	}
	return index, nil
}

// ofKind copies the entries of a kind, or all if that is empty.
func ofKind(index library.Index, kind string) []library.Entry {
	return slices.DeleteFunc(slices.Clone(index), func(entry library.Entry) bool { return kind != "" && entry.Kind != kind })
}

var punctuation = strings.NewReplacer("'", "", "’", "", "-", " ")

// plain drops the differences between a name and its id.
func plain(text string) string { return punctuation.Replace(strings.ToLower(text)) }

func pageToken(entry library.Entry) string { return entry.Kind + "/" + entry.ID }

func describeEntry(entry library.Entry) *messages.ContentEntry {
	described := &messages.ContentEntry{
		Kind: entry.Kind, Id: entry.ID, Name: entry.Name, Enforcement: "enforced", Unenforced: slices.Clone(entry.Unenforced),
		Cr: entry.CR, CreatureType: entry.CreatureType,
	}
	if entry.Definition["narrative"] == true {
		described.Enforcement = "narrative"
	} else if len(entry.Unenforced) > 0 {
		described.Enforcement = "partial"
	}
	return described
}
