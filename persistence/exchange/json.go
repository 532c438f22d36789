package exchange

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const notCreatures = "it is neither a Foundry actor nor a campaign that Muster exported, nor a list of creatures"

// readJSON reads Foundry's actors or plain creatures: one, a list, or one after another as a compendium keeps them.
func readJSON(text string) ([]entry, error) {
	reader := jsonReader{Decoder: json.NewDecoder(strings.NewReader(text))}
	reader.UseNumber()
	var values []*tree
	for strings.TrimSpace(text[reader.InputOffset():]) != "" {
		value, err := reader.read(0)
		if err != nil {
			return nil, explainJSONError(text[:reader.InputOffset()], err)
		}
		if len(value.branches) > 0 && value.branches[0].key == "" {
			values = append(values, value.branches...)
		} else {
			values = append(values, value)
		}
	}
	return checkEntries(treeEntries(values), notCreatures)
}

// treeEntries finds Foundry's actors among the values of a JSON or YAML file, or else plain creatures.
func treeEntries(values []*tree) []entry {
	if documents := foundryDocuments(values); documents != nil {
		return foundryEntries(documents)
	}
	return listEntries(values)
}

type jsonReader struct {
	*json.Decoder
	size treeSize
}

func (r *jsonReader) read(depth int) (*tree, error) {
	if err := r.size.grow(depth); err != nil {
		return nil, err
	}
	token, err := r.Token()
	switch token := token.(type) {
	case json.Delim:
		return r.readBranches(token == '{', depth)
	case string:
		return &tree{value: strings.TrimSpace(token)}, nil
	case json.Number:
		return &tree{value: strings.TrimSuffix(token.String(), ".0")}, nil
	case bool:
		return &tree{value: strconv.FormatBool(token)}, nil
	}
	return new(tree), err
}

func (r *jsonReader) readBranches(keyed bool, depth int) (*tree, error) {
	t := new(tree)
	for r.More() {
		var key string
		if keyed {
			token, err := r.Token()
			if err != nil {
				return nil, err
			}
			key, _ = token.(string) // The decoder has refused any other key.
		}
		branch, err := r.read(depth + 1)
		if err != nil {
			return nil, err
		}
		branch.key = key
		t.branches = append(t.branches, branch)
	}
	_, err := r.Token()
	return t, err
}

// explainJSONError words an error that came after some sound text.
func explainJSONError(sound string, err error) error {
	_, isBroken := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("its JSON is cut short")
	case isBroken:
		return fmt.Errorf("its JSON is broken at line %d: %w", 1+strings.Count(sound, "\n"), err)
	}
	return err
}
