- name: a sacred hill is a secret
  rules: [BE-1]
  dice: {sacred/red: 2}
  then:
    views: {red: {sacred: {red: Ash}}}
  twin: {hidden_from: [blue, public], dice: {sacred/red: 3}}

- name: the second to arrive fights the first, who wins a tie
  rules: [BE-2, BE-3, BE-4]
  when:
    - {seat: blue, orders: [{type: ride, hill: Ash}]}
    - {seat: red, orders: [{type: ride, hill: Ash}], dice: [[4, 4]]}
  then:
    views: {blue: {holders: {Ash: red}}}
    refuses: {seat: red, orders: [{type: ride, hill: Ash}], rule: BE-2}

- name: a sacred hill counts double
  rules: [BE-5]
  options: {turn_limit: 2}
  given: {holders: {Ash: red, Elm: blue}, sacred: {red: Elm, blue: Elm}}
  from: Score
  then: {winners: [blue]}

- name: on a table, either player may be reported the winner, and the other confirms
  rules: [BE-4]
  options: {battles: table}
  given: {holders: {Ash: blue}, sacred: {red: Elm, blue: Elm}}
  when:
    - {seat: blue, orders: []}
    - seat: red
      orders: [{type: ride, hill: Ash}]
      then:
        choices: {red: {$has: [{type: report, fields: {winner: [red, blue]}}]}}
    - {seat: red, orders: [{type: report, winner: red}]}
    - {seat: blue, orders: [{type: confirm}]}
  then:
    events: [{type: beacon.lit, seat: red, $to: public, $rule: BE-4}]
