// Package rules holds the games' tables and switches, typed and validated.
// A Set and everything in it is immutable.
package rules

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"muster/resources"

	"github.com/pelletier/go-toml/v2"
)

// Set is all the rules that a campaign plays by.
type Set struct {
	Origin
	Characters *Characters
	Weapons    *Weapons
	Mass       *MassBattle
	Troops     *Troops
	Fencing    *Fencing
	KungFu     *KungFu
	Magic      *Magic
	// Duel includes the D20 rules and Fencing.
	Duel *Duel
	// OSRIC includes the D20 rules, KungFu and Magic.
	OSRIC *OSRIC
	// Saga includes its gear.
	Saga *Saga
	// Faults are the house rules that are out of bounds, and so are not in force.
	Faults []Fault
}

// Origin is the text that a Set was made from. House rules are laid over it.
type Origin struct {
	Sources []Source
	// Guide is the TOML files that give the tables titles and explanations. Parse leaves it to its caller.
	Guide [][]byte
}

// Source is one document as written, and the Go type that it fills.
type Source struct {
	Name string
	Text []byte
	Type reflect.Type
}

// Parse builds a set from TOML documents, which read supplies by name. A figure out of bounds is refused as a Fault.
func Parse(read func(name string) ([]byte, error)) (*Set, error) {
	return parse(read, nil, func(Fault) bool { return false })
}

// Revise is Parse for a changed text of these rules, in which some faults may be tolerated.
// Those are listed in the new set's Faults, and it has sound figures in their place.
func (s *Set) Revise(read func(name string) ([]byte, error), tolerated func(Fault) bool) (*Set, error) {
	revised, err := parse(read, s, tolerated)
	if err != nil || revised.Faults == nil {
		return revised, err
	}
	// Mending comes last, so that the tables are judged as wholes on what the GM wrote.
	for _, doc := range revised.documents() {
		mendFaults(doc.into, s.documentLike(doc.into))
	}
	return revised, nil
}

func parse(read func(name string) ([]byte, error), standard *Set, tolerated func(Fault) bool) (*Set, error) {
	s := emptySet()
	for _, doc := range s.documents() {
		text, err := read(doc.name)
		if err == nil {
			err = decode(text, doc.into)
		}
		if err != nil {
			return nil, fmt.Errorf("the %s rules: %w", doc.name, err)
		}
		for _, fault := range findFaults(doc.into, standard.documentLike(doc.into)) {
			if !tolerated(fault) {
				return nil, fault
			}
			s.Faults = append(s.Faults, fault)
		}
		if err := doc.into.prepare(); err != nil {
			return nil, fmt.Errorf("the %s rules: %w", doc.name, err)
		}
		s.Sources = append(s.Sources, Source{doc.name, text, reflect.TypeOf(doc.into).Elem()})
	}
	return s, nil
}

// document is the Go side of one TOML file. Once it is decoded, prepare fills in
// what follows from it and refuses tables that do not fit together. Its figures may be out of bounds.
type document interface{ prepare() error }

func decode(text []byte, into document) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return errors.New(unknown.String())
	}
	return err
}

// namedDocument is a TOML file's name, and the part of a Set that it fills.
type namedDocument struct {
	name string
	into document
}

func emptySet() *Set {
	s := &Set{Characters: new(Characters), Weapons: new(Weapons), Mass: new(MassBattle), Fencing: new(Fencing), KungFu: new(KungFu)}
	s.Duel = &Duel{D20: &D20{characters: s.Characters}, Fencing: s.Fencing}
	s.Magic = &Magic{set: s}
	s.OSRIC = &OSRIC{D20: s.Duel.D20, KungFu: s.KungFu, Magic: s.Magic, Arms: s.Weapons}
	s.Troops = new(Troops)
	s.Saga = &Saga{Gear: new(SagaGear)}
	return s
}

// documents lists the set's documents so that each comes after those that it refers to.
func (s *Set) documents() []namedDocument {
	return []namedDocument{
		{"characters", s.Characters}, {"weapons", s.Weapons}, {"mass-battle", s.Mass}, {"schools", s.Fencing},
		{"kung-fu", s.KungFu}, {"melee", s.Duel.D20}, {"dueling", s.Duel},
		{"osric", s.OSRIC}, {"spells", s.Magic}, {"saga-gear", s.Saga.Gear}, {"saga", s.Saga}, {"troops", s.Troops},
	}
}

func (s *Set) documentOfType(t reflect.Type) namedDocument {
	documents := s.documents()
	return documents[slices.IndexFunc(documents, func(doc namedDocument) bool { return reflect.TypeOf(doc.into) == t })]
}

// documentLike is the set's own edition of a document, or nil if the set is nil.
func (s *Set) documentLike(other document) document {
	if s == nil {
		return nil
	}
	return s.documentOfType(reflect.TypeOf(other)).into
}

func documentName(t reflect.Type) string { return emptySet().documentOfType(t).name }

// Standard returns the rules as written, with every switch at its default.
func Standard() (*Set, error) { return standard() }

var standard = sync.OnceValues(func() (*Set, error) {
	set, err := Parse(func(name string) ([]byte, error) { return resources.Tables.ReadFile("rules/" + name + ".toml") })
	if err != nil {
		return nil, err
	}
	guides, err := resources.Tables.ReadDir("guide")
	if err != nil {
		return nil, err
	}
	for _, file := range guides {
		guide, err := resources.Tables.ReadFile("guide/" + file.Name())
		if err != nil {
			return nil, err
		}
		set.Guide = append(set.Guide, guide)
	}
	return set, nil
})
