package rulebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/entity"
	"muster/domain/rules"
)

// Book is the standard rules with a GM's changes. It is immutable: a change gives a new Book.
type Book struct {
	standard *rules.Set
	// standardDocs holds each document as published, and houseDocs as the GM has changed it.
	standardDocs, houseDocs []*Value
	topics                  []*Topic
	rules                   *rules.Set
	index                   *index
}

// Standard is the book of the rules as written. A key that their guide leaves
// out takes its title from the key itself, and its explanation from its comment.
func Standard(standard *rules.Set) (*Book, error) {
	g, err := readGuide(standard.Guide)
	if err != nil {
		return nil, fmt.Errorf("the guide to the rules: %w", err)
	}
	b := &Book{standard: standard, rules: standard}
	for _, source := range standard.Sources {
		var data map[string]any
		if err := toml.Unmarshal(source.Text, &data); err != nil {
			return nil, err
		}
		document := shapeOf(source.Type, source.Name, source.Name, rules.Bounds{}, []any{data}).Blank()
		if err := document.read(data); err != nil {
			return nil, errorAt(source.Name, err)
		}
		g.annotate(document.Shape, string(source.Text))
		b.topics = append(b.topics, g.topics(len(b.standardDocs), document)...)
		b.standardDocs = append(b.standardDocs, document)
	}
	b.houseDocs = b.standardDocs
	g.sort(b.topics)
	return b, nil
}

// Rules are the rules as the book has them, with every switch at its default.
func (b *Book) Rules() *rules.Set { return b.rules }

// WithoutChanges is the book with none of the GM's changes.
func (b *Book) WithoutChanges() *Book {
	return &Book{standard: b.standard, standardDocs: b.standardDocs, houseDocs: b.standardDocs, topics: b.topics, rules: b.standard}
}

// withDocuments makes the book of some documents, provided that they make sound rules but for the faults tolerated.
func (b *Book) withDocuments(documents []*Value, tolerated func(rules.Fault) bool) (*Book, error) {
	next := b.WithoutChanges()
	next.houseDocs = documents
	texts := map[string][]byte{}
	for i, document := range documents {
		name := document.Shape.key
		texts[name] = b.standard.Sources[i].Text
		if document.equal(b.standardDocs[i]) {
			continue
		}
		if document == b.houseDocs[i] {
			// Its choices may depend on another document, and checking writes to it.
			documents[i] = document.Clone()
		}
		if err := next.check(documents[i], b.standardDocs[i]); err != nil {
			return nil, errorAt(name, err)
		}
		texts[name] = documents[i].documentTOML()
	}
	set, err := b.standard.Revise(func(name string) ([]byte, error) { return texts[name], nil }, tolerated)
	if fault, is := errors.AsType[rules.Fault](err); is {
		return nil, &placedError{fault.Place, entity.Refuse(entity.ErrOutOfRange, "%s", fault.Problem)}
	}
	if err != nil {
		return nil, err
	}
	next.rules = set
	return next, nil
}

// hasFault reports whether the book already has a fault. Such a one does not stand in the way of other changes.
func (b *Book) hasFault(fault rules.Fault) bool {
	return slices.ContainsFunc(b.rules.Faults, fault.SameAs)
}

// valueAt finds a value by its path.
func (b *Book) valueAt(path string) *Value { return valueAt(b.houseDocs, path) }

func valueAt(documents []*Value, path string) *Value {
	v := &Value{Shape: &Shape{}, Parts: documents}
	for _, d := range documents {
		v.Shape.Fields = append(v.Shape.Fields, d.Shape)
	}
	for key := range strings.SplitSeq(path, ".") {
		v = v.part(key)
	}
	return v
}
