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
