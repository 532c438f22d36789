package exchange

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxYAMLSize = 10 * megabyte
	// Aliases may make a file this many times as long as it is written, and spareRoom longer still.
	maxAliasGrowth = 20
	spareRoom      = 1 << 16
)

var (
	// fence is a block of YAML in a note, which may be quoted as a callout is.
	fence       = regexp.MustCompile("(?ims)^([> ]*)(?:```+|~~~+) *(statblock|ya?ml) *\n(.*?)^[> ]*(?:```|~~~)")
	quoted      = regexp.MustCompile(`(?m)^(?: ?>)+ ?`)
	frontMatter = regexp.MustCompile(`(?s)^\s*---+ *\n(.*?\n)---`)
	// yamlSigns are lines that no stat block has: a list of names, or a key with an underscore.
	yamlSigns = regexp.MustCompile(`(?im)^ *- +name: .*\n +\w+:|^ *(?:hit_dice|hit_points|armou?r_class|max_hp): |^layout: .*\nname: `)
	// matterSigns mark front matter, or a fence of plain YAML, that holds a creature.
	matterSigns  = regexp.MustCompile(`(?im)^[ -]*(?:hd|hit_?dice|hp|hit_?points|ac|armou?r_?class): `)
	errAliasBomb = fmt.Errorf("its aliases make it more than the limit of %d times as long", maxAliasGrowth)
)

// findYAML gives the YAML of a file that is YAML, or of a note that holds creatures in it.
func findYAML(extension, text string) (documents []string) {
	// Text that is copied from a web page has spaces that YAML does not take for spaces.
	text = strings.ReplaceAll(text, "\u00a0", " ")
	isYAML := extension == ".yaml" || extension == ".yml"
	if isYAML && !strings.HasPrefix(text, "```") {
		return []string{text}
	}
	if strings.Contains(text, "```") || strings.Contains(text, "~~~") {
		for _, m := range fence.FindAllStringSubmatch(text, -1) {
			document := m[3]
			if strings.Contains(m[1], ">") {
				document = quoted.ReplaceAllString(document, "")
			}
			if strings.EqualFold(m[2], "statblock") || isYAML || matterSigns.MatchString(document) {
				documents = append(documents, document)
			}
		}
	}
	head := startOf(text)
	matter := frontMatter.FindStringSubmatch(head)
	switch {
	case documents != nil:
		return documents
	case matter != nil && matterSigns.MatchString(matter[1]) && !matterSigns.MatchString(head[len(matter[0]):]):
		return matter[1:]
	case yamlSigns.MatchString(head):
		return []string{text}
	}
	return nil
}

// readYAML reads the creatures of some documents. One that stands alone with no name has that of its note.
// A document that is broken costs only its own creatures.
func readYAML(note string, documents []string) ([]entry, error) {
	size := 0
	for _, text := range documents {
		size += len(text)
	}
	if size > maxYAMLSize {
		return nil, errTooBig(maxYAMLSize)
	}
	reader := yamlReader{room: maxAliasGrowth*size + spareRoom}
	var values []*tree
	var broken []entry
	for i, text := range documents {
		nodes, err := parseYAML(text)
		if err != nil {
			broken = append(broken, entry{place: "block " + strconv.Itoa(i+1), skip: err.Error()})
		}
		for _, node := range nodes {
			value, err := reader.read(node, 0)
			if err != nil {
				return nil, err
			}
			values = append(values, value.branches...)
		}
	}
	if len(values) == 1 && len(documents) == 1 {
		values[0].key = note
	}
	const none = "it is YAML, but has no creature with a name and Hit Dice, hit points or a class"
	return checkEntries(append(broken, treeEntries(values)...), none)
}

func parseYAML(text string) (nodes []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		node := new(yaml.Node)
		err := decoder.Decode(node)
		if errors.Is(err, io.EOF) {
			return nodes, nil
		} else if err != nil {
			return nil, fmt.Errorf("its YAML is broken: %s", strings.TrimPrefix(err.Error(), "yaml: "))
		}
		nodes = append(nodes, node)
	}
}

// yamlReader spells out aliases itself, so as to stop when they have used up its room.
type yamlReader struct {
	size treeSize
	room int
}

func (r *yamlReader) read(node *yaml.Node, depth int) (*tree, error) {
	r.room -= len(node.Value) + 1
	if r.room < 0 {
		return nil, errAliasBomb
	}
	if err := r.size.grow(depth); err != nil {
		return nil, err
	}
	switch {
	case node.Kind == yaml.AliasNode:
		return r.read(node.Alias, depth+1)
	case node.Kind == yaml.MappingNode:
		return r.readMapping(node.Content, depth)
	case node.Tag == "!!null":
		return new(tree), nil
	}
	t := &tree{value: strings.TrimSpace(node.Value)}
	for _, member := range node.Content {
		branch, err := r.read(member, depth+1)
		if err != nil {
			return nil, err
		}
		t.branches = append(t.branches, branch)
	}
	return t, nil
}

// readMapping reads keys and values in turn. What "<<" merges in gives way to the mapping's own keys.
func (r *yamlReader) readMapping(pairs []*yaml.Node, depth int) (*tree, error) {
	t := new(tree)
	var merged []*tree
	taken := map[string]bool{}
	for i := 0; i+1 < len(pairs); i += 2 {
		branch, err := r.read(pairs[i+1], depth+1)
		if err != nil {
			return nil, err
		}
		branch.key = pairs[i].Value
		r.room -= len(branch.key)
		switch {
		case branch.key != "<<":
			t.branches = append(t.branches, branch)
			taken[branch.key] = true
		case pairs[i+1].Kind == yaml.SequenceNode:
			for _, mapping := range branch.branches {
				merged = append(merged, mapping.branches...)
			}
		default:
			merged = append(merged, branch.branches...)
		}
	}
	for _, branch := range merged {
		if !taken[branch.key] {
			t.branches = append(t.branches, branch)
			taken[branch.key] = true
		}
	}
	return t, nil
}
