package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
)

// view is a command's result: JSON by its fields, or text by its lines, where
// tabs separate columns.
type view interface{ lines() []string }

// list is the view of several things, a line each.
type list[T rowView] []T

type rowView interface{ row() string }

func listOf[T any, V rowView](things []T, view func(T) V) list[V] {
	l := make(list[V], len(things))
	for i, thing := range things {
		l[i] = view(thing)
	}
	return l
}

func (l list[T]) lines() []string {
	if len(l) == 0 {
		return []string{"None yet."}
	}
	lines := make([]string, len(l))
	for i, item := range l {
		lines[i] = item.row()
	}
	return lines
}

// done is the view of a command that has nothing more to show.
type done struct {
	Done string `json:"done"`
}

func (d done) lines() []string { return []string{d.Done + "."} }

// print writes a command's result.
func (s *session) print(v view) error {
	if s.line.JSON {
		encoder := json.NewEncoder(s.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(v)
	}
	w := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprintln(w, strings.Join(v.lines(), "\n"))
	return errors.Join(err, w.Flush())
}

// orEmpty makes a nil slice an empty one, which JSON prints as [] and not as null.
func orEmpty[S ~[]T, T any](items S) S { return append(S{}, items...) }
