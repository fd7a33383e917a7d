{% load static %}self.RELEASE = {
  name: "{{ release }}",
  files: {{ files|safe }},
  mastheads: {{ mastheads|safe }},
  offlinePage: "{% filter escapejs %}{% include 'offline.html' %}{% endfilter %}",
};
importScripts("{% static 'js/offline/worker.js' %}");
